import './Markdown.css';
import { type ComponentProps, createContext, type MouseEvent, memo, type ReactNode, use } from 'react';
import ReactMarkdown, { type Components, type ExtraProps, type Options } from 'react-markdown';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import type { Mention } from '../../main/service/contract.ts';
import { mentionInCode } from '../../main/service/rules.ts';
import { Diagram } from '../diagram/Diagram.tsx';
import { useWords } from '../language/words.ts';
import { perform } from '../state/bridge.ts';
import { PlainTextOnError } from './PlainTextOnError.tsx';
import { remarkInertHtml } from './remarkInertHtml.ts';
import { remarkMentions } from './remarkMentions.ts';
import { words } from './words.ts';

// Whatever is rendered here was written by a model or by a stranger. It must load nothing and run nothing.

/** How the Markdown inside draws a citation. By default, as the code that it was written as. */
export const MentionRenderer = createContext((mention: Mention): ReactNode => <code>{mention.text}</code>);

function Cite({ children }: ComponentProps<'cite'>): ReactNode {
  const render = use(MentionRenderer);
  const mention = mentionInCode(String(children));
  return mention ? render(mention) : children;
}

function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  if (!/^https?:\/\//i.test(href)) return children;

  function open(event: MouseEvent): void {
    event.preventDefault();
    void perform('openLink', { url: href });
  }

  return (
    <a className="link" href={href} title={href} draggable={false} onClick={open} onAuxClick={open}>
      {children}
    </a>
  );
}

function AltText({ alt = '' }: ComponentProps<'img'>): ReactNode {
  return <span className="quiet">{useWords(words).image(alt)}</span>;
}

/** Authors skip levels, so every heading sits one level under the view's own and differs only in size. */
function Heading({ node, children }: ComponentProps<'h3'> & ExtraProps): ReactNode {
  return (
    <h3 data-written-as={node?.tagName} data-cited={node?.properties.dataCited}>
      {children}
    </h3>
  );
}

function Table({ children }: ComponentProps<'table'>): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must be scrollable by keyboard
    <div className="markdown-table" tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

function CodeBlock({ node, children }: ComponentProps<'pre'> & ExtraProps): ReactNode {
  const block = <pre>{children}</pre>;
  const code = node?.children[0];
  const isDiagram = code?.type === 'element' && /^language-mermaid$/i.test(`${code.properties.className}`);
  const text = isDiagram ? code.children[0] : undefined;
  return text?.type === 'text' ? <Diagram source={text.value}>{block}</Diagram> : block;
}

const components: Components = {
  pre: CodeBlock,
  cite: Cite,
  a: Link,
  img: AltText,
  table: Table,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
};

export type Plugin = NonNullable<Options['remarkPlugins']>[number];

// A single tilde is a range in Japanese ("3~5件"), not a strike-through.
const plugins: Plugin[] = [[remarkGfm, { singleTilde: false }], remarkCjkFriendly, remarkInertHtml, remarkMentions];

export const Markdown = memo(function Markdown({ text, plugin }: { text: string; plugin?: Plugin }): ReactNode {
  return (
    <div className="markdown">
      <PlainTextOnError text={text}>
        <ReactMarkdown remarkPlugins={plugin ? [...plugins, plugin] : plugins} components={components}>
          {text}
        </ReactMarkdown>
      </PlainTextOnError>
    </div>
  );
});
