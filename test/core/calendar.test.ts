import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addDays, dateAt, daysBetween, isDate, nextMidnight } from '../../src/core/calendar.js';

const HOUR = 3_600_000;

describe('the calendar', () => {
  it('knows real dates', () => {
    assert.deepEqual(['2028-02-29', '2026-02-29', '2026-13-01', '2026-1-1', ''].filter(isDate), [
      '2028-02-29',
    ]);
  });

  it('counts days over leap days and years', () => {
    assert.equal(daysBetween('2028-02-28', '2028-03-01'), 2);
    assert.equal(daysBetween('2026-01-01', '2025-12-31'), -1);
    assert.equal(addDays('2026-12-31', 1), '2027-01-01');
  });

  it('gives each zone its own date at one moment', () => {
    const zones = ['Pacific/Pago_Pago', 'UTC', 'Asia/Kathmandu', 'Pacific/Kiritimati'];
    assert.deepEqual(
      zones.map((zone) => dateAt(Date.parse('2026-03-10T10:30Z'), zone)),
      ['2026-03-09', '2026-03-10', '2026-03-10', '2026-03-11'],
    );
  });

  it('uses the player’s zone by default', () => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    for (let moment = Date.parse('2026-04-03'); moment < Date.parse('2026-04-07'); moment += HOUR / 2)
      assert.equal(dateAt(moment), dateAt(moment, timeZone));
  });
});

describe('the day when the clocks change', () => {
  const days = [
    ['America/New_York', '2026-03-08', '2026-03-08T05:00Z', 23],
    ['Europe/London', '2026-10-25', '2026-10-24T23:00Z', 25],
    ['Australia/Lord_Howe', '2026-04-05', '2026-04-04T13:00Z', 24.5],
    // These change at midnight: 00:00 never comes, or the hour on one side of it comes twice.
    ['America/Santiago', '2024-09-08', '2024-09-08T04:00Z', 23],
    ['America/Santiago', '2024-04-06', '2024-04-06T03:00Z', 25],
    ['America/Havana', '2024-11-03', '2024-11-03T04:00Z', 25],
    ['Asia/Beirut', '2024-03-31', '2024-03-30T22:00Z', 23],
  ];
  for (const [zone, date, from, hours] of days) {
    it(`lasts ${hours} hours in ${zone} on ${date}, and turns once`, () => {
      const start = Date.parse(from);
      const end = start + hours * HOUR;
      assert.equal(nextMidnight(start - 1, zone), start);
      for (let moment = start; moment < end; moment += HOUR / 2) {
        assert.equal(dateAt(moment, zone), date);
        assert.equal(nextMidnight(moment, zone), end);
      }
      assert.equal(dateAt(end, zone), addDays(date, 1));
    });
  }
});
