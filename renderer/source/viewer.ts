import { LanguageDescription } from '@codemirror/language';
import { languages } from '@codemirror/language-data';
import { Compartment, EditorState, type Extension, type Range } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers } from '@codemirror/view';
import type { LineRange } from '../../main/service/contract.ts';
import { fileName } from '../language/format.ts';
import { hangingIndent } from './hangingIndent.ts';
import { viewerTheme } from './viewerTheme.ts';

interface Span {
  from: number;
  to: number;
}

/** A read-only file. It draws only the lines in sight, so its length does not matter. */
export interface Viewer {
  showLines(cited: LineRange | undefined): void;
  find(query: string): Span[];
  showMatches(found: Span[], current: number): void;
  destroy(): void;
}

const MAX_MATCHES = 10_000;
const CONTEXT_ABOVE_PX = 80;

const citedLine = Decoration.line({ class: 'cited' });
const match = Decoration.mark({ class: 'match' });
const currentMatch = Decoration.mark({ class: 'match current' });

function decorated(ranges: Range<Decoration>[]): Extension {
  return EditorView.decorations.of(Decoration.set(ranges));
}

export function createViewer(host: HTMLElement, path: string, text: string): Viewer {
  // The CSP refuses the style tag that CodeMirror would add to a document. In a shadow root it adopts a sheet instead.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const [syntax, citation, search] = [new Compartment(), new Compartment(), new Compartment()];
  const doc = text.replaceAll('\r\n', '\n');
  const view = new EditorView({
    root,
    parent: root,
    doc,
    extensions: [
      // Lines are counted as the citation check counts them.
      EditorState.lineSeparator.of('\n'),
      EditorView.editable.of(false),
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ 'aria-label': fileName(path), tabindex: '0' }),
      EditorView.lineWrapping,
      hangingIndent,
      lineNumbers(),
      viewerTheme,
      [syntax, citation, search].map((compartment) => compartment.of([])),
    ],
  });

  void LanguageDescription.matchFilename(languages, fileName(path))
    ?.load()
    .then((support) => view.dispatch({ effects: syntax.reconfigure(support) }));

  return {
    showLines(cited) {
      const first = Math.max(1, cited?.startLine ?? 1);
      const last = Math.min(view.state.doc.lines, cited?.endLine ?? 0);
      const starts = Array.from({ length: last - first + 1 }, (_, at) => view.state.doc.line(first + at).from);
      view.dispatch({
        effects: [
          citation.reconfigure(decorated(starts.map((start) => citedLine.range(start)))),
          EditorView.scrollIntoView(starts[0] ?? 0, { y: 'start', yMargin: CONTEXT_ABOVE_PX }),
        ],
      });
    },

    find(query) {
      if (!query) return [];
      const found = doc.matchAll(new RegExp(RegExp.escape(query), 'gi')).take(MAX_MATCHES);
      return [...found].map(({ index }) => ({ from: index, to: index + query.length }));
    },

    showMatches(found, current) {
      const marks = found.map(({ from, to }, at) => (at === current ? currentMatch : match).range(from, to));
      view.dispatch({ effects: search.reconfigure(decorated(marks)) });
      const target = found[current];
      if (target) view.dispatch({ effects: EditorView.scrollIntoView(target.from, { y: 'center' }) });
    },

    destroy: () => view.destroy(),
  };
}
