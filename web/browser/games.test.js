// Phones play each game to its end, and then another with the same group.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Party, fairRecord, getReady, playToTheEnd } from './party.js';

const TABLES = [
  { game: 'portal', seats: 4 },
  { game: 'manor', seats: 3 },
  { game: 'cloister', seats: 2 },
  { game: 'judgement', seats: 2 },
];

// A guest spends most of its time waiting, so the tables play at once.
describe('two phones play two games of', { concurrency: true }, () => {
  for (const { game, seats } of TABLES) {
    test(game, async (t) => {
      const party = new Party(t);
      const lender = party.lender(game, seats, 2);
      const phones = [await party.seat(lender, 'Ann'), await party.seat(lender, 'Борис', { size: 'side', language: 'ru' })];
      for (const games of [1, 2]) {
        await getReady(phones);
        await Promise.all(phones.map(playToTheEnd));
        const audit = await fairRecord(lender, games);
        assert.equal(audit.game, game);
        assert.deepEqual(audit.players.filter(({ bot }) => !bot).map(({ name }) => name).sort(), ['Ann', 'Борис']);
        if (games === 1) for (const phone of phones) await phone.tap(phone.word('play-again'));
      }
      t.diagnostic(`${phones.map((phone) => phone.taps.length).join(' and ')} taps`);
    });
  }
});
