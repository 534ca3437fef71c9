import { BUSINESS_TYPE, type Business, type BusinessForm } from '@chophien/domain';
import { useState } from 'react';

const BLANK: BusinessForm = {
  business_type: BUSINESS_TYPE.company,
  name: '',
  tax_code: '',
  address: '',
  website: '',
  description: '',
  logo_id: null,
};

export function useBusinessDraft(saved?: Business) {
  const [form, setForm] = useState<BusinessForm>(saved ?? BLANK);
  const [logoUrl, setLogoUrl] = useState(saved?.logo_url ?? null);
  return { form, setForm, logoUrl, setLogoUrl };
}

export type BusinessDraft = ReturnType<typeof useBusinessDraft>;
