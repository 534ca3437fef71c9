import { getSavedSearches, useCall } from '@chophien/api';
import { mapRemote } from '@chophien/domain';
import { SavedSearchesScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useAlertChoices } from './useAlertChoices';
import { useEdit } from './useEdit';
import { useOpening } from './useOpening';

export function Component() {
  usePageMeta({ title: 'Tìm kiếm đã lưu' });
  const isOpening = useOpening();
  const searches = useCall(getSavedSearches, isOpening ? null : {});
  const { alertOf, choose } = useAlertChoices();

  return (
    <SavedSearchesScreen
      {...useEdit()}
      searches={mapRemote(searches, ({ items }) =>
        items.map((search) => ({ ...search, alert: alertOf(search.id) ?? search.alert })),
      )}
      onAlertChange={choose}
    />
  );
}
