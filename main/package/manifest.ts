import { z } from 'zod';

export const PACKAGE_FORMAT = 1;

const timestamp = z.iso.datetime({ offset: true });

export const repositoryRecordSchema = z.object({
  name: z.string(),
  files: z.int(),
  commit: z.string().optional(),
  branch: z.string().optional(),
  commitDate: timestamp.optional(),
  /** Its page on its host, such as `https://github.com/team/app`. */
  webUrl: z.url({ protocol: /^https?$/ }).optional(),
  /** The folder there that it was taken from, such as `apps/ios/`, when it is not the whole. */
  webFolder: z.string().optional(),
  /** The last time that this copy is known to have been current. Freshness counts from here. */
  takenAt: timestamp,
});
export type RepositoryRecord = z.infer<typeof repositoryRecordSchema>;

export const manifestSchema = z.object({
  format: z.literal(PACKAGE_FORMAT),
  name: z.string().min(1),
  version: z.string().min(1),
  builtAt: timestamp,
  repositories: z.array(repositoryRecordSchema),
  /** When each page of the docs last changed. A zip does not keep git's history. */
  pageDates: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;
