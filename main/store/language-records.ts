import { z } from 'zod';

export const languageSchema = z.enum(['en', 'ja']);
export const localizedSchema = z.object({ en: z.string(), ja: z.string() });
