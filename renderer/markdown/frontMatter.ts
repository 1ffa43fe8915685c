/** Its line breaks stay, so that the lines below keep their numbers. */
export function withoutFrontMatter(markdown: string): string {
  return markdown.replace(/^\s*---\r?\n.*?\n---/s, (matter) => matter.replace(/[^\n]/g, ''));
}
