import { expect, test } from 'vitest';
import { investWith } from '../plans.ts';

const near = (sum) => expect.toSatisfy((text) => Math.abs(text / sum - 1) < 0.001);

// Worked out payment by payment, in exact decimals.
test.each([
  [
    'Simple interest that covers the withdrawals',
    '--amount 100k --rate 5 --compounding simple --deposit -400 --years 22',
    { futureValue: '104400.00' },
  ],
  [
    'Simple interest that does not',
    '--amount 100k --rate 5 --compounding simple --deposit -500 --years 22',
    { futureValue: '60053.83' },
  ],
  [
    'Years of saving before 12 years of rising withdrawals',
    '--amount 140k --rate 5.4 --deposit 14400 --deposit-every year --inflation 3 --solve years --target 0 --then --years 12 --deposit -28800 --rise inflation --rate 3',
    { reachedAfterPayments: 11, reached: { futureValue: '555.92' } },
  ],
  [
    'What was paid in, over two rising stages',
    '--years 10 --rate 5 --deposit 100 --rise 3 --then --years 10 --deposit 100 --rise 2',
    { paidIn: '26896.32' },
  ],
  [
    "College costs 83,080 at today's prices",
    '--years 18 --rate 5 --compounding yearly --inflation 3 --rise inflation --target "83080 today" --solve deposit',
    { deposit: '327.32', target: '141438.14', targetToday: '83080.00' },
  ],
  [
    "Half a million in today's money",
    '--amount 50k --years 25 --rate "7% APY" --inflation 3 --target "500k today" --solve deposit',
    { deposit: '990.39' },
  ],
  [
    "A roof in ten years, at today's price",
    '--amount 30k --years 10 --rate 6 --deposit 300 --inflation 3 --then --amount "-20k today" --years 5 --deposit 300',
    { futureValue: '124613.58' },
  ],
  [
    "A rise of 3% from today's prices is the same as rising with 3% inflation",
    '--amount 500k --years 12 --rate 7 --inflation 3 --then --years 20 --deposit "-4000 today" --rise 3',
    { futureValue: '935017.27' },
  ],
  [
    '8% of a salary',
    '--years 30 --rate 7 --deposit "=90k*8%/12"',
    { deposit: '600.00', futureValue: '731982.60' },
  ],
  [
    'From 38 to 65',
    '--age 38 --until 65 --amount 40k --rate 6 --deposit 500',
    { futureValue: '604582.81', endAge: '65.000000' },
  ],
  [
    'When can I retire, if the money must last until 95? At 61 years 11 months',
    '--age 35 --amount 60k --rate "7% APY" --deposit 1500 --rise inflation --inflation 2.5 --solve years --target 0 --then --until 95 --rate "4% APY" --deposit -3500 --rise inflation',
    { reachedAfterPayments: 323 },
  ],
  [
    'When does a better rate pay back a fee of 250?',
    '--amount 25000 --years 5 --rate "4% APY" --versus --amount 24750 --rate "4.5% APY"',
    { overtakesAfterMonths: 26 },
  ],
  [
    'What does 100 a month more, while working, leave at the end?',
    '--years 30 --rate 6 --deposit 500 --then --years 20 --deposit -2500 --versus --stage 1 --deposit 600',
    { futureValue: '507472.86', versus: { futureValue: '839987.88' } },
  ],
  [
    'An 18-month certificate at an advertised 4.5% APY',
    '--amount 5000 --years 18m --rate "4.5% APY"',
    { futureValue: '5341.27' },
  ],
  [
    'Four monthly deposits',
    '--years 4m --rate 0 --deposit 1000',
    { futureValue: '4000.00', paidIn: '4000.00' },
  ],
  [
    "A quarter of each year's interest goes in tax",
    '--amount 10000 --years 5 --rate 6 --compounding yearly --tax 25',
    { futureValue: '12461.82' },
  ],
  [
    'Deposits that rise 3% a year',
    '--years 20 --rate 6 --compounding yearly --deposit 100 --timing start --rise 3',
    { futureValue: '57846.09' },
  ],
  [
    'Fortnightly pay, then a bigger deposit',
    '--years 1 --rate 5 --deposit 70 --deposit-every fortnight --then --years 3 --deposit 80',
    { futureValue: '8890.20' },
  ],
  [
    'Save for ten years, then leave it',
    '--years 10 --rate 7 --compounding yearly --deposit 5000 --deposit-every year --timing start --then --years 31',
    { futureValue: '602070.43' },
  ],
  [
    'An inheritance in year 5 and a roof in year 12',
    '--amount 20000 --years 5 --rate 5 --deposit 200 --then --amount 50000 --years 7 --deposit 200 --then --amount -18000 --years 8 --deposit 200',
    { futureValue: '215314.20' },
  ],
  [
    "Work, then retire on 3,000 a month in today's money, at a safer rate",
    '--amount 80000 --years 25 --rate 7 --compounding yearly --deposit 1200 --rise inflation --inflation 2.5 --fee 0.3 --then --years 25 --rate 4 --deposit -3000 --rise inflation',
    { futureValue: '252548.13' },
  ],
  [
    'Save for 30 years; what can be drawn for 25?',
    '--amount 25000 --years 30 --rate 8 --compounding yearly --deposit 12000 --deposit-every year --then --years 25 --solve deposit --target 0',
    { stages: [{ futureValue: '1610964.96' }, { deposit: '-150913.23' }] },
  ],
  [
    'How long does a million last, if spending keeps up with 3% inflation?',
    '--amount 1000000 --rate 3 --compounding yearly --deposit -50000 --deposit-every year --timing start --inflation 3 --rise inflation --years 19',
    { futureValue: '87675.30' },
  ],
  [
    'When is the goal really reached?',
    '--amount 0 --rate 5 --deposit 1000 --target 12600 --solve years',
    { reachedAfterPayments: 13 },
  ],
  [
    'Which of two offers is better?',
    '--amount 10000 --years 10 --rate 6.6 --versus --rate 6.67 --compounding quarterly',
    { futureValue: '19312.97', versus: { futureValue: '19376.97' }, difference: '64.00' },
  ],
  [
    'One sum under market swings; the closed form',
    '--amount 10000 --years 30 --rate 7 --compounding yearly --volatility 15',
    { futureValue: '76122.55', outlook: { p10: near(26560.96), p50: near(76122.55), p90: near(218163.9) } },
  ],
])('%s', async (_, flags, expected) => {
  const [answer] = (await investWith(`${flags} --json`)).json;
  expect(answer).toMatchObject(expected);
  const [again] = (await investWith(`${answer.command.replace('parlor invest ', '')} --json`)).json;
  expect(answer).toMatchObject(again);
});
