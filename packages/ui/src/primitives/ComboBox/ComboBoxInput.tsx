import { ChevronDown } from 'lucide-react';
import { use } from 'react';
import { Button, ComboBoxStateContext, Group, Input } from 'react-aria-components';
import { box, input, trailing } from '../Field/control.css';
import { Icon } from '../Icon/Icon';
import { Spinner } from '../Spinner/Spinner';

interface ComboBoxInputProps {
  placeholder: string;
  loading: boolean;
  onKey: (key: string) => void;
}

/** Opens the list on a tap or on typing, but not on focus alone, when it would cover an error. */
export function ComboBoxInput({ placeholder, loading, onKey }: ComboBoxInputProps) {
  const state = use(ComboBoxStateContext);

  return (
    <Group className={box}>
      <Input
        className={input}
        placeholder={placeholder}
        onFocus={(event) => event.target.select()}
        onClick={() => state?.open(null, 'manual')}
        onInput={() => state?.open(null, 'input')}
        onKeyDownCapture={(event) => onKey(event.key)}
        onKeyDown={(event) => {
          // Escape closes the list, and must leave a dialog around it open.
          if (event.key === 'Escape' && state?.isOpen) event.stopPropagation();
        }}
      />
      <Button className={trailing} aria-label="Mở danh sách">
        {loading ? <Spinner /> : <Icon of={ChevronDown} />}
      </Button>
    </Group>
  );
}
