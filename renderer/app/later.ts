import { deferred } from '../state/deferred.ts';

/** All that a new conversation does not show. It loads as soon as the composer has been drawn. */
export const later = deferred(() => import('./views.ts'));
