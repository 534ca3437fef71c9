import {
  getBrands,
  getPostingStart,
  getProjects,
  getStreets,
  proposeStreet,
  useCall,
  useClient,
} from '@chophien/api';
import {
  type EditableListing,
  editConflictOf,
  mapRemote,
  type Self,
  type Seller,
} from '@chophien/domain';
import { PostingScreen } from '@chophien/ui';
import { usePostingFor } from '../agent/usePostingFor';
import { usePlaceChoices } from '../place/usePlaceChoices';
import { usePasting } from './usePasting';
import { usePriceGuide } from './usePriceGuide';
import { useWizard } from './useWizard';

export interface WizardProps {
  self: Self;
  token: string;
  /** The listing to edit. */
  saved?: EditableListing;
}

function sellerOf({ id, full_name, avatar_url, user_type_id, created_at }: Self): Seller {
  return {
    id,
    name: full_name,
    avatar_url,
    user_type_id,
    phone_verified: true,
    joined_at: created_at,
  };
}

export function Wizard({ self, token, saved }: WizardProps) {
  const client = useClient();
  const { snapshot, send, actor, config, addPhotos, restart } = useWizard(self, saved);
  const { pasteAd, chooseCategory } = usePasting(actor);
  const { step, values, photos, failure, restored, posted, toCheck } = snapshot.context;
  const postingFor = usePostingFor(actor);
  const member = saved?.member ?? postingFor?.members.find(({ id }) => id === postingFor.value);
  // Asked again for each new listing, because the last one used up some of the quota.
  const start = useCall(getPostingStart, posted ? null : { user_id: member?.id }, { token });
  const brandId = Number(values.attributes.brand_id);
  const models = useCall(getBrands, brandId ? { id: brandId } : null);
  const district = values.district_id === null ? null : { district_id: values.district_id };
  const streets = useCall(getStreets, district);
  const projects = useCall(getProjects, district);

  async function addStreet(name: string) {
    if (!district) return;
    const street = await client.load(proposeStreet, { ...district, name });
    send({ type: 'change', patch: { street_id: street.id, own_street: street } });
  }

  return (
    <PostingScreen
      {...{ start, config, step, values, photos, failure, restored, posted, toCheck }}
      busy={snapshot.matches('awaitingPhotos') || snapshot.matches('submitting')}
      editing={snapshot.context.saved}
      conflict={editConflictOf(snapshot.context) !== null}
      seller={member ? undefined : sellerOf(self)}
      postingFor={postingFor}
      guide={usePriceGuide(snapshot)}
      models={mapRemote(models, ({ items }) => items)}
      place={usePlaceChoices(values)}
      streets={mapRemote(streets, ({ items }) => items)}
      projects={mapRemote(projects, ({ items }) => items)}
      onChange={(patch) => send({ type: 'change', patch })}
      onChooseCategory={chooseCategory}
      onPasteAd={saved ? undefined : pasteAd}
      onProposeStreet={addStreet}
      onAddPhotos={addPhotos}
      onRetryPhoto={(key) => send({ type: 'photo.retry', key })}
      onRemovePhoto={(key) => send({ type: 'photo.remove', key })}
      onMovePhoto={(key, index) => send({ type: 'photo.move', key, index })}
      onNext={() => send({ type: 'next' })}
      onBack={() => send({ type: 'back' })}
      onGoTo={(target) => send({ type: 'goTo', step: target })}
      onSubmit={() => send({ type: 'submit' })}
      onKeepMine={() => send({ type: 'keepMine' })}
      onRestart={() => {
        restart();
        if (member) postingFor?.onChange(member.id);
      }}
    />
  );
}
