import { escape } from '../../chat/markdown.ts';
import { namesOf } from '../../common/names.ts';
import { capitalize, series } from '../../common/text.ts';
import type { D20View } from '../../encounter/secrets.ts';
import { faceOf, type MeleeDie } from '../../rules/d20/melee.ts';
import { misses } from '../../rules/d20/shot.ts';
import { bold, small, type Lines, type Section } from '../card.ts';
import { amountLine } from './difficulty.ts';

const ally = ({ allies, shot, target }: D20View): string =>
  shot.victim.id !== target.id && allies.includes(shot.victim.id) ? ' (same team!)' : '';

function dieLines(view: D20View, die: MeleeDie): Lines {
  const { meleeRoll, victim } = view.shot;
  const shares = die.shares.map(({ member, from, to }) => {
    const text = `${escape(member.name)} (${member.size}${member.id === view.target.id ? ', the target' : ''})`;
    return `\`${from === to ? from : `${from}–${to}`}\` ${member.id === victim.id ? `**${text}**` : text}`;
  });
  const face = die.sides === die.faces ? '' : ` is face **${faceOf(die, meleeRoll ?? 0)}**`;
  const division =
    face && small(`${die.faces} faces on a d${die.sides}: divide by ${die.sides / die.faces} and round up`);
  return [
    ...shares,
    `🎲 d${die.sides}: **${meleeRoll}**${face}, so it is ${bold(victim.name)}${ally(view)}`,
    division,
  ];
}

function drawLines(view: D20View): Lines {
  const { draw, bystanders, target } = view;
  if (draw.kind === 'die') return dieLines(view, draw);
  if (draw.kind === 'alone') return [];
  if (draw.kind === 'precision') return [`A precision attack, past ${escape(namesOf(bystanders, 10))}`];
  const wayOut = draw.member.id !== target.id && small('Only a precision attack reaches the others.');
  return [
    `${bold(draw.member.name)}${ally(view)} is ${draw.member.size}: three sizes or more above everyone else, so no melee die is rolled`,
    wayOut,
  ];
}

function totalLine({ shot, sums, hiddenAc }: D20View): string {
  const { victim, outcome, roll, needed } = shot;
  const verdict =
    roll === 20
      ? 'a natural 20 always hits'
      : roll === 1
        ? 'a natural 1 always misses'
        : outcome === 'miss'
          ? 'a miss'
          : 'a hit';
  if (!sums) return outcome === 'unknown' ? 'The GM knows what that hits' : capitalize(verdict);
  const { total, thac0, reaches } = sums;
  if (outcome === 'unknown')
    return `**${total}** hits **AC ${reaches}** or worse${thac0 === null ? '' : ` (THAC0 ${thac0} − ${total})`}`;
  if (victim.ac === null) return `**${total}**${hiddenAc ? ' against a secret AC' : ''}: ${verdict}`;
  const goal = thac0 === null ? `AC ${victim.ac}` : `${thac0 - victim.ac} (THAC0 ${thac0} − AC ${victim.ac})`;
  return `**${total}** against ${goal}: ${verdict}\n${small(`Needed ${needed} or more on the die`)}`;
}

function damageLines(view: D20View): Lines {
  const { damage, outcome } = view.shot;
  const missed = misses(view.shot);
  const melee = escape(
    series(
      [view.target, ...view.bystanders].map(({ name }) => name),
      'and',
      26,
    ),
  );
  return [
    view.area && missed && `It still goes off. The GM rules on ${melee}.`,
    damage &&
      `${damage.text === String(damage.total) ? '' : `${escape(damage.text)} = `}**${damage.total}**${outcome === 'unknown' ? ', if it hits' : ''}`,
    view.area &&
      outcome === 'unknown' &&
      small(`If it misses it still goes off, and the GM rules on ${melee}.`),
    !damage && !missed && small('Add `weapon` or `damage` to have it rolled.'),
    ...view.notes.map(escape),
  ];
}

export function d20Sections(view: D20View): Section[] {
  const { shot, sums } = view;
  const bonus = sums ? sums.bonus !== 0 && amountLine(sums.bonus, 'Attack bonus') : '`+?` Attack bonus';
  return [
    { name: 'Who is in the way', lines: drawLines(view) },
    {
      name: `To hit ${shot.victim.name}`,
      lines: [
        `🎲 d20: **${shot.roll}**`,
        bonus,
        ...shot.adjustments.map(({ amount, label }) => amountLine(amount, label)),
        totalLine(view),
      ],
    },
    { name: 'Damage', lines: damageLines(view) },
  ];
}
