import { type Failure, PROFILE_LIMITS, type ProfileForm, type Self } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { Stack } from '../../../primitives/Stack/Stack';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';
import { FormPage } from '../FormPage/FormPage';
import { AvatarEditor } from './AvatarEditor';
import { type DescriptionSuggestions, Suggestions } from './Suggestions';

export interface EditProfileScreenProps {
  /** The profile as it is saved. */
  self: Self;
  /** Whether the name and description are being saved. */
  busy: boolean;
  /** Why that failed. Its fields are `full_name` and `description`. */
  failure: Failure | null;
  /** Descriptions to start from. */
  suggestions: DescriptionSuggestions;
  /** Called to get them. */
  onSuggest: () => void;
  /** Saves a cropped picture, or removes the avatar with null. Answers why that failed, if it did. */
  onChangeAvatar: (file: File | null) => Promise<Failure | null>;
  /** Called with the text exactly as typed. */
  onSubmit: (form: ProfileForm) => void;
}

export function EditProfileScreen({ self, ...props }: EditProfileScreenProps) {
  const [name, setName] = useState(self.full_name);
  const [description, setDescription] = useState(self.description);
  /** What the user had written, until they edit the suggestion that replaced it. */
  const [replaced, setReplaced] = useState<string | null>(null);

  function write(text: string) {
    setDescription(text);
    setReplaced(null);
  }

  function pick(text: string) {
    setReplaced(replaced ?? description);
    setDescription(text);
  }

  return (
    <FormPage
      title="Sửa hồ sơ"
      lead="Mọi người thấy ảnh, tên và lời giới thiệu này trên trang của bạn."
      width="wide"
    >
      <Stack gap={5}>
        <AvatarEditor self={self} onChange={props.onChangeAvatar} />
        <Form
          failure={props.failure}
          onSubmit={() => props.onSubmit({ full_name: name, description })}
        >
          <TextField
            label="Họ và tên"
            name="full_name"
            autoComplete="name"
            value={name}
            onChange={setName}
          />
          <TextArea
            label="Giới thiệu"
            name="description"
            optional
            placeholder="Bạn bán gì, ở đâu, và nên liên hệ lúc nào?"
            limit={PROFILE_LIMITS.description}
            value={description}
            onChange={write}
          />
          <Suggestions
            {...props.suggestions}
            description={description}
            onAsk={props.onSuggest}
            onPick={pick}
          />
          {replaced && (
            <Stack gap={0} align="start">
              <Button variant="plain" onPress={() => write(replaced)}>
                Lấy lại lời bạn đã viết
              </Button>
            </Stack>
          )}
          <Button type="submit" busy={props.busy} fullWidth>
            Lưu thay đổi
          </Button>
        </Form>
      </Stack>
    </FormPage>
  );
}
