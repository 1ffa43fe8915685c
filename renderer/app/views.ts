import { ExploreView } from '../explore/ExploreView.tsx';
import { PackageView } from '../package/PackageView.tsx';
import { SavedView } from '../saved/SavedView.tsx';
import { SettingsView } from '../settings/SettingsView.tsx';
import { TasksView } from '../tasks/TasksView.tsx';

// Reach these through later.ts. A plain import would put them back before the first paint.

export { Transcript } from '../chat/Transcript.tsx';
export { exportConversation } from '../sharing/share.ts';
export { SourcePanel } from '../source/SourcePanel.tsx';

export const VIEWS = {
  explore: ExploreView,
  saved: SavedView,
  tasks: TasksView,
  package: PackageView,
  settings: SettingsView,
};
