import './App.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect } from 'react';
import { ChatView } from '../chat/ChatView.tsx';
import { ConfirmDialog } from '../confirm/ConfirmDialog.tsx';
import { useLanguage, useWords } from '../language/words.ts';
import { useDropToOpen } from '../package/versions/useDropToOpen.ts';
import { Sidebar } from '../sidebar/Sidebar.tsx';
import { Installing } from '../start/Installing.tsx';
import { NoPackage } from '../start/NoPackage.tsx';
import { useApp } from '../state/app.ts';
import { perform } from '../state/bridge.ts';
import { type Source, useNavigation, type View } from '../state/navigation.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { Note } from '../ui/Note.tsx';
import { later } from './later.ts';
import { Toaster } from './Toaster.tsx';
import { words } from './words.ts';

export function App(): ReactNode {
  const language = useLanguage();
  const source = useNavigation((navigation) => navigation.source);
  useDropToOpen();
  useEffect(() => void requestIdleCallback(later.load), []);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <div className="app">
      <Sidebar />
      <main>
        <Notice />
        <CurrentView />
        <Toaster />
      </main>
      {source && <Aside source={source} />}
      <ConfirmDialog />
    </div>
  );
}

function CurrentView(): ReactNode {
  const view = useNavigation((navigation) => navigation.view);
  const installing = useApp((state) => state.installing);
  const status = useApp((state) => state.package);

  if (view === 'tasks' || view === 'settings') return <OtherView view={view} />;
  if (installing) return <Installing progress={installing} />;
  if (!status) return <NoPackage />;
  return view === 'chat' ? <ChatView status={status} /> : <OtherView view={view} />;
}

function OtherView({ view }: { view: Exclude<View, 'chat'> }): ReactNode {
  const Shown = later.useModule()?.VIEWS[view];
  return Shown && <Shown />;
}

function Aside({ source }: { source: Source }): ReactNode {
  const SourcePanel = later.useModule()?.SourcePanel;
  return SourcePanel && <SourcePanel source={source} />;
}

function Notice(): ReactNode {
  const t = useWords(words);
  const notice = useApp((state) => state.notice?.[state.language]);
  if (!notice) return null;
  const dismiss = <IconButton icon={X} label={t.dismiss} onClick={() => perform('dismissNotice', undefined)} />;
  return (
    <div className="app-notice">
      <Note tone="caution" role="alert" action={dismiss}>
        {notice}
      </Note>
    </div>
  );
}
