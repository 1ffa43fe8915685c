import { create } from 'zustand';
import type { Library, Skill } from '../../main/service/contract.ts';
import { words } from '../explore/words.ts';
import { useApp } from './app.ts';
import { perform } from './bridge.ts';

/** What the current package's authors wrote. */
export const useLibrary = create<Library>(() => ({
  glossary: [],
  screens: [],
  pages: [],
  skills: [],
  agents: [],
  steering: [],
}));

/** The categories that have a wording come first, in that order, so the everyday skills lead every list. */
function byCategory(skills: Skill[]): Skill[] {
  const lastToFirst = Object.keys(words.en.category).reverse();
  return skills.toSorted((a, b) => lastToFirst.indexOf(b.category) - lastToFirst.indexOf(a.category));
}

export async function loadLibrary(): Promise<void> {
  const outcome = await perform('getLibrary', undefined);
  if (outcome.ok) useLibrary.setState({ ...outcome.value, skills: byCategory(outcome.value.skills) });
}

export function followLibrary(): void {
  useApp.subscribe((state, before) => {
    if (state.package && state.package.id !== before.package?.id) void loadLibrary();
  });
}

/** A skill that the current package no longer has goes by its name. */
export function useSkillTitle(name: string): string {
  const language = useApp((state) => state.language);
  return useLibrary(({ skills }) => skills.find((skill) => skill.name === name)?.title[language] ?? name);
}
