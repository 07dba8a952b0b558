import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { ankiFields, ordinalsOf, plainText, renderCard, sanitizeField } from '..';
import { NOTE_LIMITS, type NoteText } from '../note';

const basic = (front: string, back = ''): NoteText => ({
  kind: 'basic',
  format: 'markdown',
  front,
  back,
});
const cloze = (front: string, back = ''): NoteText => ({ ...basic(front, back), kind: 'cloze' });
const imported = (note: NoteText): NoteText => ({ ...note, format: 'html' });
const question = async (note: NoteText, ordinal = 1) => (await renderCard(note, ordinal)).question;

describe('Markdown becomes the HTML of a field', () => {
  test.each([
    ['Vec<T> & <b>x</b>', 'Vec&lt;T&gt; &amp; &lt;b&gt;x&lt;/b&gt;'],
    ['one\n**two**', 'one<br><strong>two</strong>'],
    ['$a_1 < b_1$ and $$x$$', '\\(a_1 &lt; b_1\\) and \\[x\\]'],
    ['$$\na\n+ b\n$$', '\\[a\n+ b\\]'],
    ['\\(x\\) is the $n$th', '\\(x\\) is the \\(n\\)th'],
    ['$5 and $10, or $5-$10', '$5 and $10, or $5-$10'],
    ['$fEq[] ($p1Ord $dOrd), A$B$C', '$fEq[] ($p1Ord $dOrd), A$B$C'],
    ['`std::vec` in main.rs', '<code>std::vec</code> in main.rs'],
    ['`\\(a, b) -> a`', '<code>&#92;(a, b) -&gt; a</code>'],
    ['{{c1::x}}', '&#123;{c1::x}}'],
    ['```rust\nVec<T>\n```', '<pre><code class="language-rust">Vec&lt;T&gt;</code></pre>'],
  ])('%j', (source, html) => expect(ankiFields(basic(source)).front).toBe(html));

  test.each([
    ['{{c1::a::hint}}', '{{c1::a::hint}}'],
    ['{{c1::`a::b`}}', '{{c1::<code>a&#58;:b</code>}}'],
    ['`{{c1::a::b}}`', '<code>{{c1::a&#58;:b}}</code>'],
    ['{{c1::a\\:\\:b}}', '{{c1::a&#58;&#58;b}}'],
    ['{{c1::$x^{y^{2}}$}}', '{{c1::\\(x^{y^{2&#125;}\\)}}'],
    ['$x^{ {{c1::y^{2}}}}$', '\\(x^{ {{c1::y^{2&#125;}}}\\)'],
    ['{{c1::a {{c2::b}}}}', '{{c1::a {{c2::b}}}}'],
    [
      '{{c1::see https://a.example/b}}',
      '{{c1::see <a href="https://a.example/b">https://a.example/b</a>}}',
    ],
  ])('the cloze %j', (source, html) => expect(ankiFields(cloze(source)).front).toBe(html));
});

describe('deletions', () => {
  const nested = cloze(
    '{{c1::a {{c3::b::letter}}}} {{c1,2::c}} {{c0::d}} {{c501::e}} {{c4::f',
    'so',
  );

  test('yield one card for each number', () => {
    expect(ordinalsOf(nested)).toEqual([1, 2, 3]);
    expect(ordinalsOf(basic('{{c2::x}}'))).toEqual([1]);
    expect(plainText(nested)).toEqual({ front: 'a b c d e {{c4::f', back: 'so' });
  });

  test('are hidden, hinted and revealed', async () => {
    expect(await question(nested)).toBe('<mark>[...]</mark> <mark>[...]</mark> d e {{c4::f');
    expect(await renderCard(nested, 3)).toEqual({
      question: 'a <mark>[letter]</mark> c d e {{c4::f',
      answer: 'a <mark>b</mark> c d e {{c4::f<div class="extra">so</div>',
    });
  });

  test.each([
    '$\\frac{1}{{{c1::77^{2}}}}$',
    '$x^{{c1::77}}$',
    '$$\\begin{matrix}{{c1::77 & 1}}\\end{matrix}$$',
    '```rust\nlet x = {{c1::a::b(77)}};\n```',
    '{{c1::\n```\n77}}\n```\n}}',
    '{{c1::[a](https://a.example/77)}}',
  ])('leave no trace in the question of %j', async (front) => {
    const faces = await renderCard(cloze(front), 1);
    const withoutSizes = (html: string) => html.replace(/style="[^"]*"/g, '');
    expect(withoutSizes(faces.question)).not.toContain('77');
    expect(withoutSizes(faces.answer)).toContain('77');
    expect(faces.question + faces.answer).not.toContain('unset-maths');
  });

  test('are marked in coloured code and in maths', async () => {
    const { answer } = await renderCard(cloze('```rs\n{{c1::fn}} f() {}\n```\n${{c1::x}}$'), 1);
    expect(answer).toContain(
      '<span style="color:var(--color-code-keyword)"><mark>fn</mark></span>',
    );
    expect(answer).toMatch(/class="[^"]*cloze/);
  });
});

test('a table is made, unless padding its rows would make it huge', () => {
  const table = (size: number) =>
    ankiFields(basic(`${'|a'.repeat(size)}\n${'|-'.repeat(size)}\n${'b\n'.repeat(size)}`)).front;
  expect(table(200)).not.toContain('<td>');
  expect(table(20)).toContain('<td>b</td>');
});

test('the second card of a reversed note asks the back', async () => {
  const faces = await renderCard({ ...basic('a', 'b'), kind: 'reversed' }, 2);
  expect(faces).toEqual({ question: 'b', answer: 'a' });
});

test.each(['\\(a&lt;b\\)', '\\[a<br>&lt;b\\]', '[$]a&lt;b[/$]', '[$$]a<b[/$$]'])(
  'the imported %j is typeset',
  async (front) => {
    expect(await question(imported(basic(sanitizeField(front).html)))).toContain('<mo>&lt;</mo>');
  },
);

describe('sanitising', () => {
  test.each([
    ['<b id="x" onclick="f()">a</b><script>f()</script>', '<b>a</b>', ['scripts']],
    ['a<img src="x.png">[sound:a.mp3]', 'a', ['images', 'audio']],
    ['<font color="red">a</font><sub>1</sub>', 'a<sub>1</sub>', ['colours and fonts']],
    ['<a href="javascript&#58;f()">a</a>', '<a>a</a>', ['links that are not to the web']],
    [
      'Vec<T>, List<Object>, Box<U>, a<b',
      'Vec&lt;T&gt;, List&lt;Object&gt;, Box&lt;U&gt;, a&lt;b',
      [],
    ],
    ['{{c1::a&#58;&#58;b::c}} std::vec', '{{c1::a&#58;:b::c}} std::vec', []],
    ['{{c1::a:<!-- -->:b}<span></span>}}', '{{c1::a&#58;:b&#125;}}', []],
    ['&#123;&#123;c1::a}} &#92;(x\\)', '&#123;{c1::a}} &#92;(x\\)', []],
    ['</div><i>a', '<i>a</i>', []],
  ])('%j', (field, html, removed) => expect(sanitizeField(field)).toEqual({ html, removed }));
});

describe('any input', () => {
  const pieces = [
    ...'{{c1:: {{c2:: }} :: { } : $ $$ \\( \\) \\[ \\] [$] [/$] ` ``` * _ > | [ ]( ) & &#58; &#xfdd7; 0'.split(
      ' ',
    ),
    ...'< <b> </b> <T> <code> </code> <pre> <table> <td> <svg> <script> </script> <!-- --> " x'.split(
      ' ',
    ),
    ...[
      '\n',
      ' ',
      '<img src=x onerror=f()>',
      '<a href="javascript:f()">',
      '\\href{javascript:f()}{a}',
    ],
  ];
  const soup = fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((all) => all.join(''));
  const options = { seed: 5, numRuns: 300 };

  function expectInert(html: string) {
    new Parser({
      onopentagname: (name) => expect(name).not.toMatch(/^(script|style|img|iframe|form)$/),
      onattribute: (name, value) => expect(`${name}=${value}`).not.toMatch(/^(on|id=|src|href=j)/),
    }).end(html);
  }

  test('renders as inert HTML', () =>
    fc.assert(
      fc.asyncProperty(soup, async (front) => {
        expectInert(sanitizeField(front).html);
        for (const note of [cloze(front), imported(cloze(front))]) {
          Object.values(await renderCard(note, 1)).forEach(expectInert);
        }
      }),
      options,
    ));

  test('in Markdown has the same cards and text after an export and an import', () => {
    fc.assert(
      fc.property(soup, (front) => {
        const back = imported(cloze(sanitizeField(ankiFields(cloze(front)).front).html));
        expect(ordinalsOf(back)).toEqual(ordinalsOf(cloze(front)));
        expect(plainText(back)).toEqual(plainText(cloze(front)));
      }),
      options,
    );
  });

  test.each([
    ['<b>', '</b>'],
    ['{{c1::', '}}'],
    ['> ', ''],
    ['*a ', ' a*'],
    ['[', '](a)'],
    ['\\(', ''],
  ])('nested %j to the limit of a field is rendered', async (opener, closer) => {
    const depth = Math.floor((NOTE_LIMITS.fieldCharacters - 1) / (opener + closer).length);
    const front = `${opener.repeat(depth)}x${closer.repeat(depth)}`;
    expect(sanitizeField(front).html).toContain('x');
    expect((await renderCard(imported(cloze(front)), 1)).answer).toContain('x');
    expect((await renderCard(cloze(front), 1)).answer).not.toBe('');
  });

  test.each([
    '\\frac{1}',
    '\\def\\a{\\a\\a}\\a',
    '\\begin{alignedat}{999999999}a\\end{alignedat}',
    'x+'.repeat(5000),
  ])('shows maths that is wrong or too costly as its source (%#)', async (tex) => {
    expect(await question(basic(`$${tex}$`))).toBe(`<code class="unset-maths">${tex}</code>`);
  });
});
