suggestions:
  kit-names: {of: name}
  kit-family-names: {of: family_name}
  kit-aliases: {of: alias}
  kit-genders: {of: gender}
  kit-features: {of: feature}
  kit-clothes: {of: clothing}
