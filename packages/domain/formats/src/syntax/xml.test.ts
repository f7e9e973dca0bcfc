import { parseXml } from './xml.ts';

test('elements become fields, and repeated ones a list', async () => {
  const xml = '<a x="1">\r\n<b> 1 &amp; <![CDATA[<2>]]></b><!-- no --><c/><c>3</c></a>';
  expect(await parseXml(xml)).toEqual({ a: { b: '1 & <2>', c: ['', '3'] } });
});

test('entities from a DTD are not expanded', async () => {
  expect(await parseXml('<!DOCTYPE a [<!ENTITY e "more">]><a>&e;</a>')).toEqual({ a: '&e;' });
});

test('an error gives the line and quotes nothing', async () => {
  await expect(parseXml('<a>\n<private>\n</a>')).rejects.toMatchObject({
    message: 'invalid XML: missing end tag',
    line: 3,
  });
});

test.each([101, 100_000])('%i levels are too deep', async (depth) => {
  await expect(parseXml('<a>'.repeat(depth) + '</a>'.repeat(depth))).rejects.toThrow('deeper');
});
