import './Timeline.css';
import type { CSSProperties, ReactNode } from 'react';
import type { PackageStatus } from '../../main/service/contract.ts';
import { daysSince, formatAge, formatDate } from '../language/format.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { FreshnessBadge } from './FreshnessBadge.tsx';
import { words } from './words.ts';

/** Each repository on one time axis that ends today. The shaded part is older than the package allows. */
export function Timeline({ status: { repositories, staleAfterDays } }: { status: PackageStatus }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const span = Math.max(staleAfterDays * 2, ...repositories.map(({ freshness }) => freshness.ageDays * 1.15));
  const at = (daysAgo: number): string => `${Math.max(0, 1 - daysAgo / span) * 100}%`;

  return (
    <div className="card timeline" style={{ '--limit': at(staleAfterDays) } as CSSProperties}>
      <ul className="rows">
        {repositories.map(({ name, files, commitDate, takenAt, freshness }) => {
          const dates = [
            commitDate && t.lastChange(formatDate(commitDate, language)),
            t.taken(formatDate(takenAt, language)),
          ];
          const story = dates.filter(Boolean).join(' · ');
          const marks = { '--changed': commitDate && at(daysSince(commitDate)), '--taken': at(freshness.ageDays) };
          return (
            <li key={name}>
              <div>
                <strong className="one-line">{name}</strong>
                <p className="quiet one-line">
                  {commitDate ? t.lastChange(formatDate(commitDate, language)) : t.files(files)}
                </p>
              </div>
              <div
                className="timeline-track"
                role="img"
                aria-label={story}
                title={story}
                data-state={freshness.state}
                data-has-change={Boolean(commitDate)}
                style={marks as CSSProperties}
              />
              <FreshnessBadge freshness={freshness} />
            </li>
          );
        })}
      </ul>
      <p className="timeline-key quiet">
        {repositories.some(({ commitDate }) => commitDate) && (
          <span className="timeline-key-changed">{t.key.changed}</span>
        )}
        <span className="timeline-key-taken">{t.key.taken}</span>
        <span className="timeline-key-stale">{t.key.stale(staleAfterDays)}</span>
        <span>
          {formatAge(span, language)} → {formatAge(0, language)}
        </span>
      </p>
    </div>
  );
}
