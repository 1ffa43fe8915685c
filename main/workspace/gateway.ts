import { z } from 'zod';
import { isPrivateChannel } from '../base/addresses.ts';
import { providerSchema } from '../base/sign-in-provider.ts';

const ADDRESS_RULE = 'must begin with https:// and hold no user name, password or query';

function isFitAddress(written: string): boolean {
  if (!URL.canParse(written)) return false;
  const url = new URL(written);
  return isPrivateChannel(url) && !url.username && !url.password && !url.search;
}

/** The company's gateway, as `package.yaml` presets it. It has no place for a key, since anyone can open a package. */
export const gatewaySchema = z.strictObject(
  {
    url: z.string(ADDRESS_RULE).refine(isFitAddress, ADDRESS_RULE),
    signIn: providerSchema.optional(),
    /** The gateway's own names for them, where those are not Claude's. */
    models: z.strictObject({ capable: z.string().optional(), fast: z.string().optional() }).optional(),
  },
  'a map of url, signIn and models, and nothing else',
);
export type Gateway = z.infer<typeof gatewaySchema>;
