import { describe, expect, it } from 'vitest';
import { draftScreens } from '../../main/search/screen-draft.ts';
import { androidStrings, indexed } from './indexed.ts';

describe('outline', () => {
  it.each([
    ['swift', 'struct Cart {\n  func total() { let local = 1 }\n}', 'struct Cart,  function total'],
    ['kt', 'interface Cart {\n  fun total() { val local = 1 }\n}', 'interface Cart,  function total'],
    ['java', 'class Cart {\n  int total() { return 1; }\n}', 'class Cart,  function total'],
    ['ts', 'interface Cart {\n  total(): number;\n}', 'interface Cart,  function total'],
    ['tsx', 'const Cart = () => {\n  const local = <p />;\n};', 'function Cart'],
    ['js', 'class Cart {\n  total() {}\n}', 'class Cart,  function total'],
    ['py', 'class Cart:\n  def total(self):\n    pass\n', 'class Cart,  function total'],
    ['go', 'type Cart struct {\n  n int\n}\nfunc (c Cart) Total() {}', 'type Cart, function Total'],
    ['rb', 'class Cart\n  def empty?; end\nend', 'class Cart,  function empty?'],
    ['sql', 'CREATE TABLE `carts` (\n  total int\n);', 'table carts,  column total'],
  ])('lists the definitions of a .%s file', (extension, code, expected) => {
    const path = `repos/a/cart.${extension}`;
    const outline = indexed({ [path]: code }).outline(path);
    expect(outline.map(({ depth, kind, name }) => `${' '.repeat(depth)}${kind} ${name}`).join(', ')).toBe(expected);
    expect(outline[0]).toMatchObject({ startLine: 1, endLine: 3 });
  });

  const spans = (extension, ...lines) =>
    indexed({ [`repos/a/cart.${extension}`]: lines.join('\n') })
      .outline(`repos/a/cart.${extension}`)
      .map(({ kind, name, startLine, endLine }) => `${kind} ${name} ${startLine}-${endLine}`);

  it('keeps each definition’s lines, whatever the grammar makes of its body', () => {
    const total = ['  fun total(', '    tax: Int,', '  ): Int {', '    } ) no grammar ( {', '', '    return 1', '  }'];
    expect(spans('kt', 'import a.b.C', 'class Cart {', ...total, '  val size = 1', '}')).toEqual([
      'class Cart 2-11',
      'function total 3-9',
      'property size 10-10',
    ]);
  });

  it('does not end a function at a brace in a string', () => {
    const json = ['fun sample() {', '  val json = """{', '}', '"""', '}'];
    expect(spans('kt', ...json, 'fun next() {', '  sample()', '}')).toEqual([
      'function sample 1-5',
      'function next 6-8',
    ]);
  });

  it('knows Kotlin’s functional interfaces', () => {
    expect(spans('kt', 'fun interface Pricing {', '  fun total(): Int', '}')).toEqual([
      'interface Pricing 1-3',
      'function total 2-2',
    ]);
  });

  it('is empty for other files, and for files that are not there', () => {
    const index = indexed({ 'repos/a/README.md': '# Hello' });
    expect([index.outline('repos/a/README.md'), index.outline('repos/a/B.kt')]).toEqual([[], []]);
  });
});

describe('links', () => {
  const linked = (files, path) =>
    indexed(files)
      .links(path)
      .map((link) => `${link.relation} ${link.path}`);
  const shared = {
    'repos/ios/CartView.swift': 'struct CartView { func load() { container.cartRepository.load() } }',
    'repos/shared/src/commonMain/CartRepository.kt': 'class CartRepository(val storage: Storage, val clock: AppClock)',
    'repos/shared/src/commonMain/Storage.kt': 'interface Storage',
    'repos/shared/src/commonMain/AppClock.kt': 'expect class AppClock',
    'repos/shared/src/iosMain/Keychain.kt': 'class Keychain(name: String) : Base(name), Storage',
    'repos/shared/src/iosMain/AppClock.kt': 'actual class AppClock',
    'repos/shared/src/commonTest/FakeStorage.kt': 'class FakeStorage : Storage',
  };

  it('leads from a screen through shared code to each platform’s implementation, and not to fakes', () => {
    expect(linked(shared, 'repos/ios/CartView.swift')).toEqual(['uses repos/shared/src/commonMain/CartRepository.kt']);
    expect(linked(shared, 'repos/shared/src/commonMain/CartRepository.kt')).toEqual([
      'uses repos/shared/src/commonMain/Storage.kt',
      'uses repos/shared/src/commonMain/AppClock.kt',
    ]);
    expect(linked(shared, 'repos/shared/src/commonMain/Storage.kt')).toEqual([
      'implements repos/shared/src/iosMain/Keychain.kt',
    ]);
  });

  it('leads from an expect to its actual', () => {
    expect(linked(shared, 'repos/shared/src/commonMain/AppClock.kt')).toEqual([
      'implements repos/shared/src/iosMain/AppClock.kt',
    ]);
  });

  it('prefers the file’s own repository', () => {
    const files = {
      'repos/a/Use.kt': 'val x: TaxRule',
      'repos/a/Tax.kt': 'class TaxRule',
      'repos/b/Tax.kt': 'class TaxRule',
    };
    expect(linked(files, 'repos/a/Use.kt')).toEqual(['uses repos/a/Tax.kt']);
  });

  it.each([
    ['a name with rival definitions', { 'repos/a/x/T.kt': 'class TaxRule', 'repos/a/y/T.kt': 'class TaxRule' }],
    ['another language’s namesake', { 'repos/ios/T.swift': 'class TaxRule {}' }],
    ['a private definition', { 'repos/a/T.kt': 'private class TaxRule' }],
    ['a name in a comment or a string', { 'repos/a/T.kt': 'class Coupon' }],
  ])('leaves out %s', (_, files) => {
    const code = '// Coupon\nfun f(rule: TaxRule) = "Coupon"';
    expect(linked({ ...files, 'repos/a/Use.kt': code }, 'repos/a/Use.kt')).toEqual([]);
  });
});

describe('the drafted screen map', () => {
  it('pairs platforms by name, with the screen’s own title and its shared logic', () => {
    const index = indexed({
      'repos/android/res/values/strings.xml': androidStrings({ saved_items_title: 'Saved items' }),
      'repos/android/res/values-ja/strings.xml': androidStrings({ saved_items_title: '保存した商品' }),
      'repos/android/SavedItemsScreen.kt':
        'fun SavedItemsScreen(store: ItemStore) { Text(R.string.saved_items_title) }',
      'repos/android/test/CheckoutScreen.kt': '',
      'repos/ios/SavedItemsView.swift': 'struct SavedItemsView {}',
      'repos/ios/SavedItemsViewModel.swift': 'class SavedItemsViewModel {}',
      'repos/ios/BadgeView.swift': 'struct BadgeView {}',
      'repos/shared/src/commonMain/ItemStore.kt': 'class ItemStore',
    });
    expect(draftScreens(index)).toEqual([
      {
        name: { en: 'Saved items', ja: '保存した商品' },
        places: [
          { label: 'Android', paths: ['repos/android/SavedItemsScreen.kt'] },
          { label: 'iOS', paths: ['repos/ios/SavedItemsView.swift', 'repos/ios/SavedItemsViewModel.swift'] },
          { label: 'Shared logic', paths: ['repos/shared/src/commonMain/ItemStore.kt'] },
        ],
      },
    ]);
  });

  it('pairs screens with different names by the texts that they show', () => {
    const texts = 'Text("Your basket")\nText("Pay now")\nText("Keep shopping")';
    const index = indexed({ 'repos/android/BasketScreen.kt': texts, 'repos/ios/CartViewController.swift': texts });
    expect(draftScreens(index).map(({ places }) => places.map(({ label }) => label))).toEqual([['iOS', 'Android']]);
  });
});
