/**
 * Walks a tree by calling tree-sitter's WebAssembly directly.
 *
 * Each of these calls finds the cursor in one fixed buffer, and one that moves it puts it back there.
 * web-tree-sitter's `TreeCursor` copies it in and out around every call, which costs more than the
 * calls do. While nothing else uses tree-sitter, it can stay where it is.
 */
import type { Language, Tree } from 'web-tree-sitter';

type CursorCall =
  | 'new'
  | 'delete'
  | `goto_${'first_child' | 'next_sibling' | 'parent'}`
  | `current_${'node_type_id' | 'node_is_named' | 'node_is_missing' | 'field_id'}`
  | `${'start' | 'end'}_index`;

/** Among Emscripten's exports. Each takes the address of a tree. */
export type TreeCalls = Readonly<
  Record<`_ts_tree_${'root_node' | `cursor_${CursorCall}`}_wasm`, (tree: number) => number>
>;

/** A grammar's names for its numbers. */
export interface Vocabulary {
  readonly types: readonly (string | null)[];
  readonly fields: readonly (string | null)[];
}

export function vocabularyOf({ types, fields }: Language): Vocabulary {
  return { types: Array.from(types, interned), fields: Array.from(fields, interned) };
}

/** V8 compares a string with a literal by its address alone, once it has been the key of a property. */
function interned(name: string | null | undefined): string | null {
  return name ? (Object.keys({ [name]: true })[0] ?? name) : null;
}

export class Cursor {
  private readonly tree: number;

  constructor(
    private readonly calls: TreeCalls,
    private readonly vocabulary: Vocabulary,
    tree: Tree,
  ) {
    this.tree = Number(Reflect.get(tree, 0));
    calls._ts_tree_root_node_wasm(this.tree);
    calls._ts_tree_cursor_new_wasm(this.tree);
  }

  get type(): string {
    const id = this.calls._ts_tree_cursor_current_node_type_id_wasm(this.tree);
    return this.vocabulary.types[id] ?? 'ERROR';
  }

  get field(): string | null {
    const id = this.calls._ts_tree_cursor_current_field_id_wasm(this.tree);
    return this.vocabulary.fields[id] ?? null;
  }

  get isNamed(): boolean {
    return this.calls._ts_tree_cursor_current_node_is_named_wasm(this.tree) === 1;
  }

  get isMissing(): boolean {
    return this.calls._ts_tree_cursor_current_node_is_missing_wasm(this.tree) === 1;
  }

  get start(): number {
    return this.calls._ts_tree_cursor_start_index_wasm(this.tree);
  }

  get end(): number {
    return this.calls._ts_tree_cursor_end_index_wasm(this.tree);
  }

  toFirstChild(): boolean {
    return this.calls._ts_tree_cursor_goto_first_child_wasm(this.tree) === 1;
  }

  toNextSibling(): boolean {
    return this.calls._ts_tree_cursor_goto_next_sibling_wasm(this.tree) === 1;
  }

  toParent(): void {
    this.calls._ts_tree_cursor_goto_parent_wasm(this.tree);
  }

  delete(): void {
    this.calls._ts_tree_cursor_delete_wasm(this.tree);
  }
}
