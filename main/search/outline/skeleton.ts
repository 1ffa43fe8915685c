const IMPORT = /^import [\w.* ]+;?$/gm;
/** The Kotlin grammar does not know `fun interface`. */
const FUN_OF_INTERFACE = /\bfun (?=interface )/g;

// A body is told by its layout: deeper lines, then a brace in line with the header. Code laid out otherwise stays whole.
const HEADER = String.raw`^([ \t]{0,40})(?:[\w@]+ ){0,8}(?:fun|func|function|init(?=[(?])|va[lr]|let|const)\b`;
const DEEPER_LINES = String.raw`(?:\1[ \t].*\n|\n)+`;
const PARAMETER_LINES = String.raw`.*\(\n${DEEPER_LINES}\1\)`;
const WITH_BODY = new RegExp(String.raw`${HEADER}(?:${PARAMETER_LINES})?.*\{\n(${DEEPER_LINES})(?=\1\})`, 'gm');

const countOf = (mark: string, text: string): number => text.split(mark).length - 1;

/** If so, the brace after it is inside that string or comment, and closes nothing. */
function endsInStringOrComment(body: string): boolean {
  return ['"""', '`'].some((quote) => countOf(quote, body) % 2 === 1) || countOf('/*', body) !== countOf('*/', body);
}

/**
 * The code without its imports and the bodies of its functions and properties, each line where it was. An outline
 * needs none of these, and they are most of a parser's work.
 */
export function skeletonOf(code: string): string {
  return code
    .replace(IMPORT, '')
    .replace(FUN_OF_INTERFACE, '')
    .replace(WITH_BODY, (whole, _indent, body: string) =>
      endsInStringOrComment(body) ? whole : whole.slice(0, -body.length) + '\n'.repeat(countOf('\n', body)),
    );
}
