import { dataOf, type Remote } from '@chophien/domain';
import { RotateCw } from 'lucide-react';
import { useRef, useState } from 'react';
import { ComboBox as AriaComboBox, type Key } from 'react-aria-components';
import { Button } from '../Button/Button';
import { Field, type FieldProps } from '../Field/Field';
import { useFieldError } from '../Form/formErrors';
import { InVietnamese } from '../InVietnamese/InVietnamese';
import { OptionList } from '../OptionList/OptionList';
import type { Option, OptionId } from '../OptionList/option';
import { Stack } from '../Stack/Stack';
import { ComboBoxInput } from './ComboBoxInput';
import { ComboBoxPopover } from './ComboBoxPopover';
import { choiceMeantBy, matchChoices } from './matching';

export interface ComboBoxOption<Id extends OptionId = number> extends Option<Id> {
  /** Other names that find it, such as a city's nickname. */
  aliases?: readonly string[];
  /** Follows the name in the list, in brackets: a count, for example. */
  note?: string;
}

export interface ComboBoxProps<Id extends OptionId> extends FieldProps {
  /** The answers, at hand or still to be loaded. */
  choices: readonly ComboBoxOption<Id>[] | Remote<readonly ComboBoxOption<Id>[]>;
  /** The id of the chosen one. */
  value: Id | null;
  /** Called with the chosen id, or null when the text is cleared. */
  onChange: (id: Id | null) => void;
  /** Shown while nothing is chosen. */
  placeholder?: string;
  /** For a question that waits on another. Say which in `placeholder`. */
  disabled?: boolean;
}

const LOADING = 'Đang tải…';

function emptyText(status: Remote<unknown>['status'], typed: string | null) {
  if (status === 'loading') return LOADING;
  if (status === 'error') return 'Chưa tải được danh sách.';
  return typed ? `Không tìm thấy “${typed}”.` : 'Chưa có lựa chọn nào.';
}

export function ComboBox<Id extends OptionId>(props: ComboBoxProps<Id>) {
  const { choices, value, onChange, disabled, placeholder = 'Chọn hoặc gõ để tìm' } = props;
  const form = useFieldError(props);
  const [typed, setTyped] = useState<string | null>(null);
  const escaping = useRef(false);

  const source = 'status' in choices ? choices : { status: 'ready' as const, data: choices };
  const all = dataOf(source) ?? [];
  const shown = (typed ? matchChoices(all, typed) : all).map((choice) =>
    choice.note ? { id: choice.id, name: `${choice.name} (${choice.note})` } : choice,
  );
  const chosenName = all.find(({ id }) => id === value)?.name ?? '';
  const loading = source.status === 'loading' && !disabled;
  const failed = source.status === 'error' && !disabled ? source : undefined;
  const error = failed?.failure.message ?? form.error;

  // React Aria reports the unchanged value when the user leaves typed text without picking.
  function idAfter(key: Key | null): Id | null {
    if (key !== value) return all.find(({ id }) => id === key)?.id ?? null;
    if (typed === null || escaping.current) return value;
    return typed.trim() === '' ? null : (choiceMeantBy(all, typed)?.id ?? value);
  }

  function commit(key: Key | null) {
    const id = idAfter(key);
    setTyped(null);
    if (id === value) return;
    form.markEdited();
    onChange(id);
  }

  return (
    <InVietnamese>
      <Stack gap={2}>
        <AriaComboBox
          items={shown}
          value={value}
          onChange={commit}
          inputValue={typed ?? chosenName}
          onInputChange={(text) => {
            escaping.current = false;
            setTyped(text === chosenName ? null : text);
          }}
          onBlur={() => setTyped(null)}
          menuTrigger="manual"
          allowsEmptyCollection
          validationBehavior="aria"
          isInvalid={Boolean(error)}
          isDisabled={disabled}
        >
          <Field {...props} error={error}>
            <ComboBoxInput
              placeholder={loading ? LOADING : placeholder}
              loading={loading}
              onKey={(key) => {
                escaping.current = key === 'Escape';
              }}
            />
          </Field>
          <ComboBoxPopover>
            <OptionList options={shown} emptyText={emptyText(source.status, typed)} />
          </ComboBoxPopover>
        </AriaComboBox>
        {failed && (
          <Button variant="soft" icon={RotateCw} onPress={failed.retry}>
            Tải lại danh sách
          </Button>
        )}
      </Stack>
    </InVietnamese>
  );
}
