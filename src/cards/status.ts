import { escape, timestamp } from '../chat/markdown.ts';
import type { Row } from '../chat/message.ts';
import { namesOf } from '../common/names.ts';
import { series } from '../common/text.ts';
import type { D100Attack } from '../encounter/attack/attack.ts';
import { promptsFor } from '../encounter/attack/prompts.ts';
import type { D100View, Standing, Veil } from '../encounter/secrets.ts';
import { stampFor } from '../encounter/stamp.ts';
import {
  everyone,
  meleesOf,
  turnOrder,
  whoIsUp,
  type Combatant,
  type Encounter,
} from '../encounter/state.ts';
import { owedText } from '../encounter/story.ts';
import { ammoText, conditionTexts } from '../encounter/wording.ts';
import { squareName } from '../rules/grid.ts';
import { answerRows, deadlineText } from './attack/questions.ts';
import { bold, small, type Card, type Lines } from './card.ts';
import { MOST_ROWS, nextTurnButtons, pageButtons, row } from './controls.ts';
import { combatantData, HEALTH_SIGNS, poolText } from './sheet.ts';

const COMBATANTS_A_PAGE = 15;

function combatantLines({ sheet, health, pools }: Standing, isUp: boolean): Lines {
  const told = pools?.filter(({ name, left, most }) => left < most || name === 'total').map(poolText) ?? [];
  const details = [
    sheet.team,
    sheet.place && squareName(sheet.place),
    ...Object.values(sheet.weapons).map(ammoText),
  ];
  return [
    `${HEALTH_SIGNS[health]} ${bold(sheet.name)}${isUp ? ' ◀ up' : ''} · ${escape([...(told.length > 0 ? told : [health]), ...conditionTexts(sheet).filter((text) => told.length > 0 || text !== health)].join(', '))}`,
    small(escape(details.filter(Boolean).join(' · '))),
  ];
}

function owedLines({ number, shooter, waiting, since, deadline }: D100View): Lines {
  const debts = [...Map.groupBy(waiting, owedText)].map(
    ([what, questions]) => `${what} from ${series([...new Set(questions.map(({ who }) => bold(who.name)))])}`,
  );
  return [
    `**#${number}** by ${escape(shooter.name)}: ${debts.join('; ') || 'ready to resolve'}, since ${timestamp(since, 'R')}`,
    deadline !== null && small(deadlineText(deadline)),
  ];
}

/** As many waiting attacks to a page as have room for their buttons, the reader's own first. */
function waitingPages(veil: Veil, userId: string): { attack: D100Attack; rows: Row[] }[][] {
  const waiting = Object.values(veil.encounter.state.attacks).map((attack) => {
    const prompts = promptsFor(veil, attack);
    const rows = answerRows(veil.encounter, attack, prompts, true);
    return { attack, rows, theirs: prompts.some(({ users }) => users.includes(userId)) };
  });
  const pages: (typeof waiting)[] = [];
  for (const one of waiting.toSorted((a, b) => Number(b.theirs) - Number(a.theirs))) {
    const page = pages.at(-1);
    if (page && [...page, one].flatMap(({ rows }) => rows).length < MOST_ROWS) page.push(one);
    else pages.push([one]);
  }
  return pages;
}

const listed = ({ state }: Encounter): Combatant[] =>
  state.turn ? turnOrder(state) : [...Map.groupBy(everyone(state), ({ team }) => team).values()].flat();

/** The catch-up view. A page past the end shows the last. */
export function statusCard(veil: Veil, userId: string, wanted: number, isPrivate: boolean): Card {
  const { encounter } = veil;
  const { state, charter } = encounter;
  const standings = listed(encounter).map((combatant) => veil.standing(combatant));
  const waiting = waitingPages(veil, userId);
  const pages = Math.max(1, waiting.length, Math.ceil(standings.length / COMBATANTS_A_PAGE));
  const page = Math.min(wanted, pages);
  const shown = standings.slice((page - 1) * COMBATANTS_A_PAGE, page * COMBATANTS_A_PAGE);
  const owed = waiting[page - 1] ?? [];
  const elsewhere = Object.keys(state.attacks).length - owed.length;
  const up = whoIsUp(state);
  const press = {
    command: 'encounter status',
    options: { private: Number(isPrivate) },
    stamp: stampFor(encounter),
  };
  return {
    title: charter.name,
    lines: [
      up && `Round ${state.turn?.round}: ${bold(up.name)} is up`,
      standings.length === 0 && 'Nobody is here yet. Start with `/combatant add` or `/encounter import`.',
    ],
    sections: [
      {
        name: '⏳ Waiting',
        lines: [
          ...owed.flatMap(({ attack }) => owedLines(veil.attack(attack))),
          elsewhere > 0 && small(`${elsewhere} more on other pages`),
        ],
      },
      {
        name: 'Combatants',
        lines: shown.flatMap((standing) => combatantLines(standing, standing.sheet.id === up?.id)),
      },
      {
        name: 'Melees',
        lines:
          page > 1
            ? []
            : meleesOf(state)
                .slice(0, 10)
                .map((members) => escape(namesOf(members, 10))),
      },
    ],
    footer: [
      `${charter.rules} · GM: ${series(charter.gms.map((id) => veil.participant(id)))}${pages > 1 ? ` · page ${page} of ${pages}` : ''}`,
    ],
    rows: [
      ...owed.flatMap(({ rows }) => rows),
      ...row([
        ...nextTurnButtons(encounter),
        ...pageButtons(press, page, pages, ['Previous page', 'Next page']),
      ]),
    ],
    private: isPrivate,
    data: {
      round: state.turn?.round ?? null,
      up: up?.name ?? null,
      waiting: Object.values(state.attacks).map((attack) => ({
        shot: attack.number,
        who: attack.waiting.map(({ who }) => who.name),
      })),
      combatants: standings.map(combatantData),
    },
  };
}
