import { z } from 'zod';
import { flag, text } from './formats/field-types.ts';
import { isMap } from './formats/is-map.ts';
import type { Remote } from './model.ts';

/** `https://…`, `ssh://…` or `git@host:path`. */
const GIT_URL = /^(?:[a-z+]+:\/\/|[^/\s]+@[^/\s]+:)/i;
const KNOWN_TRANSPORT = /^(?:(?:https?|ssh|git|file):\/\/|[\w.][\w.-]*(?:@[\w.-]+)?:(?!:|\/\/)|\/)/i;
/** Neither an option nor a refspec. */
const REF = /^[^-+\s:~^*?[\\][^\s:~^*?[\\]*$/;

const remoteSchema = z
  .strictObject({
    url: text,
    ref: text.optional(),
    branch: text.optional(),
    tag: text.optional(),
    submodules: flag.optional(),
  })
  .transform(({ ref, branch, tag, ...rest }) => ({ ...rest, ref: ref || branch || tag || undefined }));

/** Whether an entry under `repositories` means a git server rather than a folder. */
export const isRemote = (written: unknown): boolean => isMap(written) || GIT_URL.test(String(written));

/** The repository to fetch, or what is wrong. The complaint never repeats the address, which may hold a password. */
export function readRemote(name: string, written: unknown): Remote | string {
  const [url, ref] = String(written).split('#');
  const remote = remoteSchema.safeParse(isMap(written) ? written : { url, ref }).data;
  if (!remote) return `Repository "${name}" should be a folder, or have a "url" and at most "ref" and "submodules".`;
  if (/\s\w+: /.test(remote.url)) return `The lines under "${name}" should be indented alike, with spaces.`;
  if (!KNOWN_TRANSPORT.test(remote.url)) return `The url of "${name}" is not an HTTPS, SSH, git or file address.`;
  if (remote.ref && !REF.test(remote.ref)) return `The ref of "${name}" is not a branch, a tag or a commit.`;
  return remote;
}
