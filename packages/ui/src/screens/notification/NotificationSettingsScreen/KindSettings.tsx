import {
  isAlwaysOn,
  NOTIFICATION_KIND_TEXT,
  type NotificationChoice,
  type SettingsChange,
} from '@chophien/domain';
import { useId } from 'react';
import { Switch } from '../../../primitives/Switch/Switch';
import { Text } from '../../../primitives/Text/Text';
import { KindIcon } from '../KindIcon';
import * as rows from '../rows.css';
import * as styles from './KindSettings.css';

interface KindSettingsProps {
  choice: NotificationChoice;
  offersMail: boolean;
  onChange: (change: SettingsChange) => void;
}

export function KindSettings({ choice, offersMail, onChange }: KindSettingsProps) {
  const { kind } = choice;
  const { label, hint } = NOTIFICATION_KIND_TEXT[kind];
  const labelId = useId();

  return (
    <li className={rows.row}>
      <KindIcon kind={kind} />
      <fieldset className={styles.group} aria-labelledby={labelId}>
        <div className={rows.words}>
          <Text id={labelId} weight="strong">
            {label}
          </Text>
          <Text size="small" tone="muted">
            {hint}
          </Text>
        </div>
        <div>
          <Switch
            label="Trong ứng dụng"
            checked={choice.in_app}
            disabled={isAlwaysOn(kind)}
            onChange={(in_app) => onChange({ notifications: [{ kind, in_app }] })}
          />
          {offersMail && (
            <Switch
              label="Qua e-mail"
              checked={choice.email}
              disabled={isAlwaysOn(kind)}
              onChange={(email) => onChange({ notifications: [{ kind, email }] })}
            />
          )}
        </div>
      </fieldset>
    </li>
  );
}
