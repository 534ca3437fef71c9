import { cleanLine } from '@chophien/domain';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { TextField } from '../../../primitives/TextField/TextField';
import * as styles from './SearchForm.css';

interface SearchFormProps {
  label: string;
  placeholder: string;
  /** The search in force. When it changes, it replaces what is typed. */
  query: string;
  onSearch: (query: string) => void;
}

export function SearchForm({ label, placeholder, query, onSearch }: SearchFormProps) {
  const [typed, setTyped] = useState({ since: query, text: query });
  if (typed.since !== query) setTyped({ since: query, text: query });

  return (
    <Form onSubmit={() => onSearch(cleanLine(typed.text))}>
      <div className={styles.row}>
        <TextField
          label={label}
          placeholder={placeholder}
          autoComplete="off"
          value={typed.text}
          onChange={(text) => setTyped({ since: query, text })}
        />
        <Button type="submit" variant="soft" icon={Search}>
          Tìm
        </Button>
      </div>
    </Form>
  );
}
