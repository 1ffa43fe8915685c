import { z } from 'zod';
import type { Attachment } from '../../store/records.ts';
import { call } from '../call.ts';

const byId = z.object({ id: z.uuid() });

export const attachmentCalls = {
  /** Stores a file, for `ask` to take by its id. */
  attach: call(
    z.object({ name: z.string().min(1).max(255), bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array) }),
  ).returns<Attachment>(),
  /** As a `data:` address. */
  readPicture: call(byId).returns<string>(),
  /** Has no effect on a file that has been sent. */
  discardAttachment: call(byId).returns<void>(),
};
