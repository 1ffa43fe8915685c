import { estimateTokens } from '../../base/tokens.ts';
import type { Steering, Workspace } from '../../workspace/model.ts';
import { isMeantFor, standingSteering } from '../prompt-parts.ts';

/**
 * The standing steering that fits, in whole files, since half a rule may say the opposite of the whole.
 * What binds everyone comes first: the orchestrator's own is mostly about tools, and this plan has none.
 */
export function steeringWithin(workspace: Workspace, tokens: number): Steering[] {
  let room = tokens;
  return standingSteering(workspace)
    .filter(isMeantFor('orchestrator'))
    .sort((a, b) => Number(b.audience === 'all') - Number(a.audience === 'all'))
    .filter(({ text }) => {
      const cost = estimateTokens(text);
      if (cost > room) return false;
      room -= cost;
      return true;
    });
}
