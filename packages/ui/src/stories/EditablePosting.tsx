import { useState } from 'react';
import {
  PostingScreen,
  type PostingScreenProps,
} from '../screens/posting/PostingScreen/PostingScreen';
import { useSamplePlaceData } from './places';
import { modelsOf } from './postingDrafts';

/** The posting screen with fields that can be typed in. Its steps stay where the story puts them. */
export function EditablePosting(props: PostingScreenProps) {
  const [edits, setEdits] = useState({});
  const values = { ...props.values, ...edits };

  return (
    <PostingScreen
      {...props}
      values={values}
      models={modelsOf(values)}
      place={useSamplePlaceData(values)}
      onChange={(patch) => {
        setEdits((earlier) => ({ ...earlier, ...patch }));
        props.onChange(patch);
      }}
    />
  );
}
