import './PageView.css';
import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import type { LineRange } from '../../main/service/contract.ts';
import { withoutFrontMatter } from '../markdown/frontMatter.ts';
import { Markdown, type Plugin } from '../markdown/Markdown.tsx';
import { remarkCited } from './remarkCited.ts';

/** A Markdown source as its author meant it to be read. */
export function PageView({ text, cited }: { text: string; cited?: LineRange }): ReactNode {
  const page = useRef<HTMLDivElement>(null);
  const plugin = useMemo((): Plugin => [remarkCited, cited], [cited]);
  const body = withoutFrontMatter(text);

  useLayoutEffect(() => {
    page.current?.querySelector('[data-cited]')?.scrollIntoView({ block: 'start' });
  }, [plugin, body]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long page must be scrollable by keyboard
    <div className="source-text source-page" ref={page} tabIndex={0}>
      <Markdown text={body} plugin={plugin} />
    </div>
  );
}
