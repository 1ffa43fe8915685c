import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { followSaved } from './saved/state.ts';
import { followShell } from './shell/follow.ts';
import { followAppState } from './state/app.ts';
import { followConversations } from './state/conversations.ts';
import { followLibrary } from './state/library.ts';

// Asked for first, since it is the one call that the first paint waits for.
const firstState = followAppState();
followLibrary();
followSaved();
followConversations();
followShell();
await firstState;

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
