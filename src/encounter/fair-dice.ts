import { hash } from 'node:crypto';
import { seededDice, type RecordedDice } from '../dice/dice.ts';

/** Published when an encounter starts. The secret behind it is revealed when it ends. */
export const commitmentTo = (secret: string): string => hash('sha256', secret);

export const diceFor = (secret: string, number: number, interactionId: string): RecordedDice =>
  seededDice(secret, `${number}:${interactionId}`);
