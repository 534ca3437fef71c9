import { findCategory, type RootCategory } from '@chophien/domain';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Alert } from '../../../../primitives/Alert/Alert';
import { Button } from '../../../../primitives/Button/Button';
import { Heading } from '../../../../primitives/Heading/Heading';
import { Inline } from '../../../../primitives/Inline/Inline';
import { Stack } from '../../../../primitives/Stack/Stack';
import { categoryPicture } from '../../../../theme/pictures';
import { PasteAd } from '../paste/PasteAd';
import type { StepProps } from '../props';
import { CategoryRow } from './CategoryRow';
import * as styles from './CategoryStep.css';
import { QuotaNote, quotaLeft } from './QuotaNote';

export function CategoryStep(props: Omit<StepProps, 'config'>) {
  const { start, values, failure, onChooseCategory, onPasteAd } = props;
  // Pasting never replaces what the seller has written.
  const canPaste = values.body === '' || props.toCheck?.includes('body');
  // Undefined until a root is first opened, and null after coming back from one.
  const [opened, setOpened] = useState<RootCategory | null>();
  const region = useRef<HTMLDivElement>(null);
  const chosen = findCategory(start.categories, values.category_id);

  // The pressed button is gone, so focus starts again at the top of the new list.
  useEffect(() => {
    if (opened !== undefined) region.current?.querySelector('button')?.focus();
  }, [opened]);

  function chooseRoot(root: RootCategory) {
    if (root.children.length > 1) setOpened(root);
    else onChooseCategory(root.children[0]?.id ?? root.id);
  }

  return (
    <div ref={region}>
      <Stack gap={3}>
        {failure && (
          <Alert tone="critical">{Object.values(failure.fields ?? {})[0] ?? failure.message}</Alert>
        )}
        {!opened && canPaste && onPasteAd && <PasteAd onPaste={onPasteAd} />}
        {opened && (
          <Inline gap={2} wrap={false}>
            <Button variant="outline" icon={ArrowLeft} iconOnly onPress={() => setOpened(null)}>
              Tất cả danh mục
            </Button>
            <Stack gap={0}>
              <Heading level={3}>{opened.name}</Heading>
              <QuotaNote left={quotaLeft(start, opened.id)} />
            </Stack>
          </Inline>
        )}
        <ul className={styles.rows}>
          {opened?.children.map(({ id, name }) => (
            <CategoryRow
              key={id}
              name={name}
              current={id === values.category_id}
              onPress={() => onChooseCategory(id)}
            />
          )) ??
            start.categories.map((root) => (
              <CategoryRow
                key={root.id}
                name={root.name}
                picture={categoryPicture(root.id)}
                note={<QuotaNote left={quotaLeft(start, root.id)} />}
                current={root.id === chosen?.root.id}
                onPress={() => chooseRoot(root)}
              />
            ))}
        </ul>
      </Stack>
    </div>
  );
}
