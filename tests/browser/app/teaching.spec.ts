import { LESSONS } from '../../../web/app/lessons';
import { expect, test } from '../../support/browser/fixtures';

for (const [language, skip, right, wrong] of [
  ['en', 'Skip to end', 'Right.', 'Not quite.'],
  ['ko', '끝으로 가기', '정답입니다.', '아쉽네요.'],
]) {
  test(`every lesson has its address, a live board and one right answer (${language})`, async ({ lab, page, site }) => {
    test.slow();
    await page.goto(`${site.address}?lang=${language}#lessons`);
    await expect(page.locator('.lessons a')).toHaveCount(16);
    for (const address of await page.locator('.lessons a').evaluateAll((links) => links.map(({ href }) => href))) {
      await page.goto('about:blank');
      await lab.goto(address);
      await expect(page.locator('.lesson .try')).toContainText(language === 'ko' ? /[가-힣]{2}/ : /^Try this: \w/);
      await lab.press(skip);
      expect(Object.values(await lab.states())).toContain('path');
      const verdicts = [];
      for (const choice of await page.locator('.question button').all()) {
        await choice.click();
        verdicts.push(await page.locator('.question [role=status] > b').first().textContent());
      }
      expect(verdicts.sort()).toEqual([right, wrong, wrong].sort());
    }
  });
}

test("a lesson's board opens in the sandbox", async ({ lab, site }) => {
  await lab.goto(`${site.address}#lessons/when-to-stop`);
  await lab.press('Open in the sandbox');
  await expect(lab.button('Share')).toBeVisible();
  expect(await lab.map()).toBe('....#/.#DD./.....');
});

test('predicting the next cell in a widget', async ({ lab }) => {
  await lab.embed('<astar-lab map=".S.../...../..G.." predict readonly></astar-lab>');
  const quiz = lab.element.locator('.predict');
  await lab.cell(1, 1).click();
  await expect(quiz).toContainText('Right. (1, 1) ties with (2, 0)');
  await lab.cell(0, 0).click();
  await expect(quiz).toContainText('(0, 0) had g = 1, h = 4, f = 5, and (2, 1) had g = 2, h = 1, f = 3');
  await expect(quiz).toContainText('Score: 1 of 2');
});

test("predicting a neighbour's numbers on the page", async ({ lab, page }) => {
  await lab.sandbox({ map: 'S~./..G' });
  await lab.explain('practise');
  await lab.choose('Predict', 'numbers');
  const quiz = lab.element.locator('.predict');
  const answer = async (...numbers) => {
    for (const [i, name] of ['g', 'h', 'f'].entries()) await quiz.getByLabel(name).fill(numbers[i]);
    await page.keyboard.press('Enter');
  };
  await expect(quiz).toContainText('what does (1, 0) get?');
  await answer('1', '2', '3');
  await expect(quiz).toContainText("Check g, f. (1, 0) gets g = 4, h = 2, f = 6. g is the parent's 0 plus 4");
  await answer('1', '2,0', '3');
  await expect(quiz).toContainText('Score: 1 of 2');
});

test('the heuristic lab points at mistakes, and draws its overlays', async ({ lab }) => {
  await lab.sandbox({ map: 'S#G/...' });
  const panel = await lab.explain('heuristic');
  await lab.type('Formula for h', 'dx + dz');
  await expect(panel.locator('mark')).toHaveText('d');
  await lab.type('Formula for h', 'dx - 1');
  await expect(panel.getByRole('alert')).toContainText('At (2, 0) the formula is negative');
  await lab.type('Formula for h', '2 * dx');
  await expect(panel).toContainText('h overestimates in 1 cell.');
  await lab.choose('Show', 'overestimates');
  await expect(lab.element.locator('[data-fault] .numbers')).toHaveText(['4>3']);
  await lab.choose('Show', 'remaining');
  await expect(lab.cell(1, 1).locator('b')).toHaveText('2');
  await lab.choose('Show', 'estimate');
  await expect(lab.cell(0, 1).locator('b')).toHaveText('4');
  await lab.choose('Show', 'inconsistent');
  await expect(lab.element.locator('[data-fault]')).toHaveCount(2);
  await expect(lab.frame.locator('path.fault')).toBeVisible();
});

test('the timeline shows a closed cell being reopened', async ({ lab }) => {
  await lab.sandbox({ map: 'S4.......G/...#######', formula: 'y * dx' });
  await lab.explain('verdict');
  await expect(lab.element.locator('[data-guarantee]').first()).toHaveAttribute('data-guarantee', 'shortest');
  await expect(lab.element.locator('.marks i').first()).toBeAttached();
  const said = [];
  for (let step = 1; step <= (await lab.get('steps')); step++) {
    await lab.seek(step);
    said.push(await lab.sentence.textContent());
  }
  expect(said.join()).toContain('so it is open again');
  await expect(lab.cell(2, 0)).toHaveAttribute('data-reopened');
  await expect(lab.sentence).toContainText('It costs 11');
});

test('a worksheet prints with its key on its own page, and its steps download', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S~./..G' });
  await lab.file('Worksheet');
  const [exercise, key] = ['exercise', 'key'].map((name) => page.locator(`[data-sheet=${name}]`));
  await expect(exercise).toContainText('On a tie choose the lowest h');
  await expect(exercise.locator('.steps tbody tr')).toHaveText(['1', '2', '3', '4']);
  await expect(key.locator('[data-path]')).toHaveCount(4);
  expect(`${await page.pdf({ format: 'A4' })}`.match(/\/Type \/Page\b/g)).toHaveLength(2);
  const lines = `${(await lab.download('Download the steps (CSV)')).buffer}`.split('\r\n');
  expect(lines[1]).toBe('1,"(0, 0)",0,3,3,,"(1, 0) 6; (0, 1) 3",');
  expect(lines).toHaveLength(6);
});

test('the course leads on from the last lesson that was answered rightly, also after a reload', async ({
  lab,
  page,
  site,
}) => {
  await page.goto(`${site.address}#lessons`);
  await expect(page.locator('#reading h3')).toHaveText(['The basics', 'Heuristics', 'Beyond the grid']);
  await expect(page.getByRole('link', { name: /Read this first/ })).toHaveAttribute('href', /sample-post\.html$/);
  await page.getByRole('link', { name: 'Start the course' }).click();
  const next = page.getByRole('link', { name: 'Next' });
  await expect(next).not.toHaveClass(/primary/);
  await page.locator('.question button').nth(LESSONS[0].answer).click();
  await next.and(page.locator('.primary')).click();
  await expect(page.locator('.lesson .note').first()).toContainText('Lesson 2 of');
  await page
    .locator('.question button')
    .nth((LESSONS[1].answer + 1) % 3)
    .click();
  await lab.press('Lessons');
  await page.reload();
  await expect(page.getByText(`1 of ${LESSONS.length} done`)).toBeVisible();
  await expect(page.locator('.lessons img')).toHaveCount(LESSONS.length);
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute('href', `#lessons/${LESSONS[1].id}`);
});
