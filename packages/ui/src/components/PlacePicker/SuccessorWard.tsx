import { dataOf, mapRemote, type Ward } from '@chophien/domain';
import { MapPin } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../primitives/Button/Button';
import { ComboBox } from '../../primitives/ComboBox/ComboBox';
import { Icon } from '../../primitives/Icon/Icon';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './PlacePicker.css';
import type { AddressProps } from './place';

/** The new ward that an old one became. Some were split, so the poster can name another. */
export function SuccessorWard({ ward, ...props }: AddressProps & { ward?: Ward }) {
  const { value, newWards, errors } = props;
  const [changing, setChanging] = useState(false);
  const newWardId = value.new_ward_id ?? ward?.new_ward_id ?? null;
  const name =
    newWardId === ward?.new_ward_id
      ? ward.new_ward_name
      : dataOf(newWards)?.find(({ id }) => id === newWardId)?.name;
  const province = dataOf(props.provinces)?.find(({ id }) => id === props.provinceId);

  const inDistrict = mapRemote(newWards, (all) =>
    all.filter(({ former }) => former.some(({ district_id }) => district_id === value.district_id)),
  );

  return (
    <>
      {name && (
        <div className={styles.successor}>
          <Icon of={MapPin} />
          <p className={styles.successorName} role="status">
            Nay là <strong>{name}</strong> <span className={styles.province}>{province?.name}</span>
          </p>
          <Button variant="soft" expanded={changing} onPress={() => setChanging(!changing)}>
            Đổi<VisuallyHidden> phường, xã mới</VisuallyHidden>
          </Button>
        </div>
      )}
      {(changing || errors.new_ward_id) && (
        <ComboBox
          label="Phường, xã mới"
          choices={inDistrict}
          value={newWardId}
          onChange={(new_ward_id) => {
            setChanging(true);
            props.onChange({ ...value, new_ward_id });
          }}
          hint="Một số phường, xã cũ được chia vào nhiều phường, xã mới."
          error={errors.new_ward_id}
        />
      )}
    </>
  );
}
