suggestions:
  more-names: {of: name}
  more-family-names: {of: family_name}
  more-aliases: {of: alias}
  more-features: {of: feature}
  more-clothes: {of: clothing}
  more-heritages: {of: heritage}
