import { z } from 'zod';
import { isPrivateChannel } from '../base/addresses.ts';
import { providerSchema } from '../base/sign-in-provider.ts';
import { isMap } from './formats/is-map.ts';
import type { UpdateSettings } from './model.ts';

const WHOLE_PATH = /^(?:~?\/|~\\|[a-z]:[\\/]|\\\\|file:\/\/)/i;

export const isWebAddress = (location: string): boolean => /^https?:\/\//i.test(location);

function faultIn(location: string): string | undefined {
  if (!isWebAddress(location)) {
    return WHOLE_PATH.test(location)
      ? undefined
      : 'should be an https:// address, or the whole path of a shared folder';
  }
  const url = URL.canParse(location) && new URL(location);
  if (!url || !isPrivateChannel(url)) return 'should be a valid address that begins with https://';
  return url.username || url.password || url.search
    ? 'may not hold a password or a query, since every reader would get it. Each reader enters a token of their own'
    : undefined;
}

const location = z
  .string('should be text')
  .trim()
  .superRefine((written, context) => {
    const fault = faultIn(written);
    if (fault) context.addIssue(fault);
  });

const schema = z.strictObject(
  {
    location: z.preprocess((written) => [written].flat(), z.array(location).min(1)),
    signIn: providerSchema.optional(),
  },
  'takes only "location" and "signIn". A token is never packed: each reader enters their own',
);

/** The `updates` setting, or what is wrong with it. */
export function readUpdateLocation(written: unknown): UpdateSettings | string {
  const { data, error } = schema.safeParse(isMap(written) ? written : { location: written });
  if (data) return { locations: data.location, signIn: data.signIn };
  const [issue] = error.issues;
  const field = ['updates', ...(issue?.path ?? []).filter((step) => typeof step === 'string')].join('.');
  return `"${field}" ${issue?.message}.`;
}
