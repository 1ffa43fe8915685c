import type { PhrasingContent, Root, Text } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { mentionInCode, mentionsInProse } from '../../main/service/rules.ts';

function text(value: string): Text {
  return { type: 'text', value };
}

function cite(mention: string): Text {
  return { ...text(mention), data: { hName: 'cite' } };
}

function splitProse(prose: string): Text[] {
  let end = 0;
  const pieces = mentionsInProse(prose).flatMap((mention) => {
    const before = prose.slice(end, mention.index);
    end = mention.index + mention.text.length;
    return [text(before), cite(mention.text)];
  });
  return [...pieces, text(prose.slice(end))];
}

function withCitations(node: PhrasingContent): PhrasingContent[] {
  if (node.type === 'text') return splitProse(node.value);
  if (node.type === 'inlineCode') return [mentionInCode(node.value) ? cite(node.value.trim()) : node];
  if (node.type === 'link' && mentionInCode(node.url)) return [...node.children, text(' '), cite(node.url)];
  return [node];
}

/** Turns each citation, whether in inline code, in prose or as a link's target, into a `<cite>`. */
export function remarkMentions(): (tree: Root) => void {
  return (tree) =>
    visit(tree, (node, index, parent) => {
      if (node.type !== 'text' && node.type !== 'inlineCode' && node.type !== 'link') return;
      if (!parent || index === undefined) return;
      const replacement = withCitations(node);
      parent.children.splice(index, 1, ...replacement);
      return [SKIP, index + replacement.length];
    });
}
