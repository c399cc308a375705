import { expect, test } from 'vitest';
import { seatsIn } from './seats.ts';

test('a driver sits first, and then the passengers that the vehicle names', () => {
  const seats = seatsIn([
    { shape: 'vehicle', carrierId: 'ada', state: { passengerIds: ['bo'] } },
    { shape: 'vehicle', carrierId: 'cy', state: {} },
  ]);
  expect(Object.fromEntries(seats)).toEqual({
    ada: { driverId: 'ada', number: 0 },
    bo: { driverId: 'ada', number: 1 },
    cy: { driverId: 'cy', number: 0 },
  });
});

test('nobody sits in a parked vehicle, or in a box that is carried', () => {
  const seats = seatsIn([
    { shape: 'vehicle', state: { passengerIds: [] } },
    { shape: 'box', carrierId: 'ada', state: {} },
  ]);
  expect(seats.size).toBe(0);
});
