import { countedTerms } from './query.ts';
import { spellingOf, termsOf } from './terms.ts';

test.each([
  ['parseURLs', ['pars', 'url', 'parseurl']],
  ['HTTPServer', ['http', 'server', 'httpserver']],
  ['MAX_RETRIES', ['max', 'retri', 'maxretri']],
  ['retrying a utf8', ['retri', 'utf', 'utf8']],
  ['Café cafe\u0301', ['cafe', 'cafe']],
  ['получитьЦену', ['получить', 'цену', 'получитьцену']],
  ['get用户名', ['get', '用', '户', '名', '用户', '户名']],
  ['ＦＵＬＬ', ['full']],
  [`(.*)+ ${'ab'.repeat(50)}`, []],
])('the terms of %s', (text, terms) => {
  expect(termsOf(text)).toEqual(terms);
});

test('a spelling has no case and no separators', () => {
  expect(
    new Set(['cart total', 'cartTotal', 'CART_TOTAL', 'cart-total'].map(spellingOf)).size,
  ).toBe(1);
});

test('fillers count only where there is nothing else', () => {
  expect([...countedTerms('why is the cart empty').keys()]).toEqual(['cart', 'empti']);
  expect([...countedTerms('then').keys()]).toEqual(['then']);
});
