import { Failure } from '../../base/failure.ts';
import { hashOf } from '../../base/hash.ts';
import type { Host } from '../../base/host.ts';
import { Link } from '../../connectors/mcp/link.ts';
import type { Approvals } from '../../store/approvals.ts';
import { enablesTool } from '../../workspace/enabled-tools.ts';
import type { OpenPackage, Packages } from '../packages.ts';
import type { TurnContext } from '../turns.ts';
import { mcpToolbox } from './mcp-toolbox.ts';
import { webToolbox } from './web-toolbox.ts';

/** The packages' connectors, whose servers are kept running between questions. */
export class Connectors {
  /** By a fingerprint of the package's name and the connector's whole definition. */
  readonly #links = new Map<string, Link>();

  constructor(
    readonly host: Host,
    readonly approvals: Approvals,
    readonly packages: Packages,
  ) {}

  readonly toolboxes: TurnContext['toolboxes'] = [
    (occasion) => mcpToolbox(this.linksOf(occasion.opened), occasion),
    (occasion) => webToolbox(this.host, occasion),
  ];

  /** The kinds that a skill can count on, such as `tracker`: approved and filled in, though the server may be down. */
  kindsConnected(opened: OpenPackage): string[] {
    const kinds = this.linksOf(opened).flatMap(({ connector, obstacle }) => (obstacle ? [] : connector.kinds));
    return enablesTool(opened.workspace, 'read_web_page') ? ['web', ...kinds] : kinds;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#links.values()].map((link) => link.close()));
  }

  /** Also stops the servers that this package does not have, so none outlives the version that declared it for long. */
  linksOf({ manifest, workspace }: OpenPackage): Link[] {
    const links = workspace.connectors.map((connector) => {
      const key = hashOf([manifest.name, connector]);
      const link = this.#links.get(key) ?? new Link(this.host, this.approvals, manifest.name, connector);
      this.#links.set(key, link);
      return link;
    });
    for (const link of this.#links.values()) if (!links.includes(link)) void link.close();
    return links;
  }

  async named(name: string): Promise<Link> {
    const links = await this.packages.use((opened) => this.linksOf(opened));
    const link = links.find(({ connector }) => connector.name === name);
    if (link) return link;
    throw new Failure({
      en: `This package has no connector named ${name}.`,
      ja: `このパッケージに ${name} というコネクタはありません。`,
    });
  }
}
