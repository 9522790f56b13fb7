// Phones play each game to its end, and then another with the same group.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Party, fairRecord, getReady, playAgain, playToTheEnd } from './party.js';

const ANN = { name: 'Ann' };
const BORIS = { name: 'Борис', size: 'side', language: 'ru' };
const TABLES = [
  { game: 'portal', seats: 4, guests: [ANN] },
  { game: 'manor', seats: 3, guests: [BORIS] },
  { game: 'cloister', seats: 2, guests: [ANN, BORIS] },
  { game: 'judgement', seats: 2, guests: [ANN, BORIS] },
];

// A guest spends most of its time waiting, so the tables play at once.
describe('phones play two games of', { concurrency: true }, () => {
  for (const { game, seats, guests } of TABLES) {
    test(game, async (t) => {
      const party = new Party(t);
      const lender = party.lender(game, seats, guests.length);
      const phones = await Promise.all(guests.map((guest) => party.seat(lender, guest.name, guest)));
      await getReady(phones);
      // In the second lobby, a guest who is not ready yet presses Ready as its first move.
      for (const games of [1, 2]) {
        await Promise.all(phones.map(playToTheEnd));
        const audit = await fairRecord(lender, games);
        assert.equal(audit.game, game);
        assert.deepEqual(audit.players.filter(({ bot }) => !bot).map(({ name }) => name).sort(), guests.map(({ name }) => name));
        if (games === 1) await Promise.all(phones.map(playAgain));
      }
      t.diagnostic(`${phones.map((phone) => phone.taps.length).join(' and ')} taps`);
    });
  }
});
