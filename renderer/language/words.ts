import type { Language, Localized } from '../../main/service/contract.ts';
import { useApp } from '../state/app.ts';

/** A view's words. The English table sets the shape, so a missing or extra Japanese entry is a type error. */
export function defineWords<Table>(tables: { en: Table; ja: NoInfer<Table> }): Record<Language, Table> {
  return tables;
}

export function useLanguage(): Language {
  return useApp((state) => state.language);
}

export function useWords<Table>(tables: Record<Language, Table>): Table {
  return tables[useLanguage()];
}

/** One entry of a view's words, for a toast, which follows a change of language. */
export function inBoth<Key extends string>(
  tables: Record<Language, Record<NoInfer<Key>, string>>,
  key: Key,
): Localized {
  return { en: tables.en[key], ja: tables.ja[key] };
}

/** A name in the other language, where that differs. */
export function otherName(name: Localized, language: Language): string | undefined {
  return Object.values(name).find((wording) => wording !== name[language]);
}

/** For the English tables: "1 file", "1,200 files". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}
