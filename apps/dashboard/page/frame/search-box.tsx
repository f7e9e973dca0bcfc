import { useCombobox } from 'downshift';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { symbolUrl, urlOf } from '../addresses.ts';
import { useAnswer } from '../api.ts';
import { Kind, Place } from '../parts/labels.tsx';

const SUGGESTIONS = 8;

/** `/` or Ctrl-K leads here from anywhere. Enter with no suggestion chosen lists all results. */
export function SearchBox(): ReactNode {
  const [, go] = useLocation();
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const query = text.trim();
  // The server answers in turn, so a question for each letter would keep the last one waiting.
  const [asked, setAsked] = useState('');
  const { data, error, isLoading } = useAnswer('search', asked ? { query: asked } : undefined, {
    keepPreviousData: true,
  });
  useEffect(() => {
    if (!isLoading) setAsked(query);
  }, [isLoading, query]);
  const items = (query && asked && data?.results.slice(0, SUGGESTIONS)) || [];

  function leaveFor(url: string): void {
    setText('');
    go(url);
    document.getElementById('view')?.focus();
  }

  const box = useCombobox({
    items,
    inputValue: text,
    selectedItem: null,
    itemToString: (item) => item?.qualifiedName ?? '',
    onStateChange({ type, selectedItem }) {
      const { InputBlur, InputKeyDownEscape } = useCombobox.stateChangeTypes;
      if (type === InputKeyDownEscape) setText('');
      else if (selectedItem && type !== InputBlur) leaveFor(symbolUrl(selectedItem.id));
    },
  });

  useEffect(() => {
    function summon(event: KeyboardEvent): void {
      const isSlash = event.key === '/' && !(event.target instanceof HTMLInputElement);
      if (!isSlash && !(event.key === 'k' && (event.ctrlKey || event.metaKey))) return;
      event.preventDefault();
      input.current?.select();
    }
    addEventListener('keydown', summon);
    return () => removeEventListener('keydown', summon);
  }, []);

  const isOpen = box.isOpen && query !== '';
  return (
    <search className="search">
      <input
        {...box.getInputProps({
          ref: input,
          'aria-label': 'Search',
          placeholder: 'Search symbols and files',
          spellCheck: false,
          onChange: ({ currentTarget }) => setText(currentTarget.value),
          onKeyDown({ key }) {
            if (key === 'Enter' && query && !items[box.highlightedIndex])
              leaveFor(urlOf('/symbol', { query }));
          },
        })}
      />
      <kbd>/</kbd>
      <div className="suggestions" hidden={!isOpen}>
        <ul {...box.getMenuProps({ 'aria-label': 'Suggestions' })}>
          {isOpen &&
            items.map((item, index) => (
              <li key={item.id} {...box.getItemProps({ item, index })}>
                <Kind kind={item.kind} name={item.kindName} />
                <code>{item.line ? item.qualifiedName : item.name}</code>
                <Place path={item.path} line={item.line} />
              </li>
            ))}
        </ul>
        {items.length === 0 && (
          <p role="status">
            {error?.message ?? (isLoading || asked !== query ? 'Searching…' : 'Nothing matches.')}
          </p>
        )}
      </div>
    </search>
  );
}
