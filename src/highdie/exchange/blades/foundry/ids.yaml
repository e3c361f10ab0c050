# The ids that the system's compendium gives its documents, which a translation keeps. By type, then by English name.
class:
  Cutter: tEob41rtEbHcswNM
  Ghost: GjmMFKjGfUaoDiTr
  Hound: JGxBjlbooxuUHe4E
  Hull: rhFEHGjEP61N9hfv
  Leech: 8jExf4Zqad6e3bvn
  Lurk: CAHfNrPDJZKVNMrH
  Slide: YUGDdyADj0PTBVcP
  Spider: P6LMZBrG5U9eCjhX
  Vampire: QzcDnJbWCY1ueVt7
  Whisper: zOg14xy8ZEku6bNq
ability:
  A Little Something on the Side: RNMcZRcMABGjvFwr
  A Void in the Echo: 2FsIWx3Zl7nqa5tX
  Alchemist: v53AgGx9HbOAmBbM
  Ambush: 3BitFvLHGQbuaezR
  Analyst: 26BF64gJyZVZeQFZ
  Arcane Sight: QaqGrExPP08LCZsk
  Artificer: UI8WWOJiSFr3Sn9C
  Automaton: eDBi5jloY2wRfoaq
  Battleborn: LL4ALumWoSfHBuEC
  Bodyguard: mkI2szl2Ea1v2zGS
  Calculating: TDhvP6fV6PnTSrvC
  Cloak & Dagger: 1G5jzLtr2Xy5K5I2
  Compartments: 997TgTTEonCWV3Sq
  Compel: iRMpss4mzoC4WNFp
  Connected: n47JqyJJwXX3Q0Ua
  Daredevil: ubiQP80zuYu0jkBt
  Dark Talent: dlECJDA6cZpGr4s5
  Dissipate: w9hDuVXLrXRYGdGn
  Electroplasmic Projectors: o0JCN9Pd7NtLBY6k
  Expertise: qw5Nzte5I60PiBbh
  Focused: ehNEPCtVCr4hbqBm
  Foresight: e46lMfe6ayO3qDF5
  Fortitude: KzghACWjB35yp9Ox
  Functioning Vice: TTxVIEqlbXvQpFuq
  Ghost Contract: YeRIdgN6dt54tSAK
  Ghost Fighter: uaLo32nPUpKp3Yqf
  Ghost Form: 1Fr9lhCxrxeuDORM
  Ghost Hunter: 4kNuvKoOQQzM5jLl
  Ghost Mind: bCRW1vrqROytbqWb
  Ghost Veil: r6dry3SxyDBP84bD
  Ghost Voice: K327OtKAa3T8NweW
  Ghost Ward: KhryFnEwDPtPCuEY
  Infiltrator: omm65Xz4wqJVE0Th
  Interface: 7DcuxZBdsoDn7Mgo
  Iron Will: BW4k9Qr3AGw6sEut
  Jail Bird: h0F1Xsoijv0LlMSd
  Leader: 7hooG3QMZrhGlD35
  Like Looking into a Mirror: CskYi6efFy3OKS0D
  Manifest: mTiBUryD2MJ2XR6K
  Mastermind: 3VQkC6YZfnO7nFRm
  Mesmerism: zCgcGLgPPOKGOXck
  Mule: FLECQ52FEPuV9lPl
  Not to be Trifled With: Fa3urOZnQj2dhups
  Occultist: owJ82qqEbO4u8wGv
  Overcharge: c9vStJntEBQjPvon
  Physicker: 3Yf2yt4zUSvnLbzA
  Poltergeist: iUzWw5fsheEIbAfQ
  Possess: QSWYPeoTIwrOxwXW
  Reflexes: rNafmXeBlQ9eDpF9
  Ritual: Z8LYDGPeRdUnjtLN
  Rook's Gambit: bqQNAewUffuNUfbV
  Saboteur: GGik6vATDVw1ZkZX
  Savage: GFcTs25hSqVfPccB
  Scout: DPRnFPkObGyvgzGW
  Secondary Hull: 5xHw9SrNwX5KzGRo
  Shadow: j20q54yIvqlg51Z5
  Sharpshooter: 4CjjbD1wYdB3xV9g
  Sinister Guile: wQ8yY1s4krTKlyWd
  Strange Methods: 97TVuvrGMilTIMKO
  Subterfuge: cyYStjHgqaxobB1y
  Survivor: 0IDmKmW3AiaNEBpE
  Tempest: 5UwC3EZPaWrw3szD
  Terrible Power: DSsHNic5eOshjAhx
  The Devil's Footsteps: YYyzA49gE764951G
  Tough as Nails: sOennuura7lMn9qm
  Trust in Me: vqMYvzn0jw6Iwy9U
  Undead: KG95VCcn6jbRAbnL
  Vengeful: eVTVGgTOhaqSpCca
  Venomous: 56t1bRDXIxGDJhKd
  Veteran: 5GWUOpwSE7jIBbVv CyODRLXQ952UzB30 GbHQubeGjS7RZR9k RaXmsXtqQUVFnnn3 U231oNjcEQjiwW8c Z108dHwKrJTd5wyK c06yxP7AHRBfH6fL v0tyV4dS1BqGb44h z1H8ntG0PE1PGRSB
  Vigorous: OIAtGUPHlE5wfHZo
  Warded: npFfvkY95OWza0Mo
  Weaving the Web: vbIWDdNIEa6dpP7D
item:
  "+ Heavy": 8kgtZo4ddpRAJH7l
  A 2nd Pistol: y9WkdMK6v8GxweL5
  A Blade or Two: K9onsW8mnJiFrWAZ
  A Large Weapon: MOZAojcYM92lrDcK
  A Pistol: iUytqBYn6e0slC75
  A cane-sword: VooDJLbTO8C2jS9X
  A trained hunting pet: z3dLixmU55odNYhf
  An Unusual Weapon: OEspgCofoCwHOcm9
  Arcane Implements: YLPAWyYPQZuuHL18
  Armor: ukmU5W2Ya9EJr4J0
  Bandolier: xaGzKxPZbV4PwfMN
  Blowgun & darts, syringes: ZbBVnZUD5pn6ImJ0
  Blueprints: lZOLVqcSD2GcZkca
  Burglary Gear: gCFkqHGH9KGiGcGn
  Climbing Gear: cIa0ZZUXpOcqPtKy
  Concealed palm pistol: SrqBiTjm95OckpQs
  Dark-sight goggles: LyopnfFOOZO7u07I
  Demolition Tools: 05ZtdYxXWEPmLlxH
  Demonbane charm: 1UXDYH8yWnjfFbYC
  Documents: vLpzNwzhGlBfxw2v
  Electroplasm vials: 08VNQDmDkpURpvNi
  Electroplasmic ammunition: vCfGKc11bAuH6pPx
  Fine bottle of whiskey: YKAC8KhZF6wtjAox
  Fine clothes & jewelry: BUDE4R2WgPiqQhMj
  Fine cover identity: mRHyBz3S91s6XJmm
  Fine disguise kit: VVZZ6TR09xgExvqU
  Fine hand weapon: 0ORPHVV9G87zgVhc
  Fine heavy weapon: VrDVvlg09tdeNoek
  Fine lightning hook: k6PTY9JhaeZ9Px6f
  Fine loaded dice, trick cards: 94qW70cUBy6FdoYx
  Fine lockpicks: 5CDiyHMKJ1kWX6wp
  Fine long rifle: ZKTUbCZOIV9VAI0J
  Fine pair of pistols: 1HFCRcguQS4pS7xR
  Fine shadow cloak: hedTeAsVIrGcdj6N
  Fine spirit mask: vXdIYwROF3sCGCHQ
  Fine tinkering tools: WOKB7CIXLSD7uUlw
  Fine wrecking tools: G1X1nU6r9v8aIp4W
  Gadgets: uGqoSkx6AaYSei5y
  Ghost key: rfgJiaaxEmBFnbGm
  Lantern: SaRZapoF6ja5s7Qo
  Light climbing gear: X5oN9S59ZkBcAYYT
  Manacles & chain: FFLplphNtjj1l3jc
  Rage essence vial: jlTZ3wZdiAxxgqva
  Scary weapon or tool: kJ32qvcJZmCBJVwt
  Silence potion vial: EIhbi6Udkm5o4x14
  Spirit bottles (2): 0hEDZqN4V1adHrZo
  Spiritbane Charm: DVvua5rp9ldL5JZh
  Spyglass: Qlfj7bZXmL21iIK6
  Subterfuge Supplies: RM4Qs7KnUDUWXOiz
  Throwing Knives: 9BztJARntO1uFSYY
  Tinkering Tools: y1tNdNOesmsYbJkv
  Trance powder: 7lJxYzAdnYCEhi1X
  Vial of slumber essence: Z53LkQDQgjBithXX
crew_type:
  Assassins: ORP0DFYT11tZG2bn
  Bravos: g92o7T62qcrsuIOF
  Cult: 678LJHqxkBAaSJci
  Hawkers: sXlemqVvMPOZJbTQ
  Shadows: KDB0e8FotyrNliTH
  Smugglers: WV5R1gcd0eRWY7dk
crew_ability:
  Accord: 2ChYseY3wDC7CXy1
  All Hands: itHJyy5VIgIdCXhG
  Anointed: zr7tgtWEL4Ft3ifu
  Blood Brothers: TUB6DXpLFJFKKWd0
  Bound in Darkness: IYYjvk2vrCOff8oF
  Chosen: Zaqqsd7hyClYnxB9
  Conviction: r5Db0RJCorZutAQ6
  Crow's Veil: uHA9yIaqomVpmQLH
  Dangerous: xF68ksoiDKfJBtUX
  Deadly: JtEOGnDwWUZf3lL6
  Door Kickers: gmBKOxd6IsJEMEzL
  Emberdeath: s2oRkgeBkSCfG07n
  Everyone Steals: TJqeNBr1d9P3pgIh
  Fiends: iEEy7nDuUgakkf3Y
  Forged In The Fire: RSVMhP1X0A5sxDYd
  Ghost Echoes: AY5o0P6XfyR9zQi4
  Ghost Market: yEeIGHhSNiGTBEJI
  Ghost Passage: FCqzJGlU7KqxvcLH
  Glory Incarnate: y43uTVzLGmPhvsvR
  High Society: WLPCiDRKffxD1QzC
  Hooked: lU3qfE0CS33D3Ire
  Just Passing Through: uzbuPWR43JAw4N7K
  Leverage: iXEbM5fosF1Ghx3X
  Like Part of the Family: zLhqCYAMPrT1SAA0
  No Traces: syMWyyNaxlkCFC62
  Pack Rats: 0tsOjJEyof58I0st
  Patron: 8vHWlqd5uzTnAkF7 gWltDanFwdoZHgPF mSAITlEaeR2hPC22 xEQBwE6yJsek9dbl
  Predators: w6ON3JVCS1gX2OMI
  Reavers: HrDTIIO9Zxf5plOW
  Renegades: JiugpK6F8JuCSNLk
  Sealed in Blood: eK1oyfq8VeTR6oiz
  Second Story: R41SLHgLaq8TJa6N
  Silver Tongues: CL18nKNdhXqjFNzv
  Slippery: Osh2XOrfWVxi5PSo
  Synchronized: z5hcLPa9wuiVpEW9
  The Good Stuff: OS1hwBOSULX56QcK
  Veteran: 1W5ce9vnhviagSk8 951lcsb0lDXJvJbP E2qeBJPNpuJ0d6E0 bWCodHKLdXqTxgx1 dIHGklAa8b0OVxyj rDJODgHIja17HFwA
  Vipers: M5M4Z69mMgyyysAv
  War Dogs: cBMiM64v4w94bAx2
  Zealotry: Ts7Jjd3kVI6NHiAB
crew_upgrade:
  Assassin Rigging: BcyqfNkeiDG7g1Iy
  Barge: Hvze1Jd8Fbp43jdm
  Boat House 1: 8GKa0g1BIuFOtTiv
  Boat House 2: yPUb0V9U1uUUlGzK
  Bravos Rigging: aXtp6j9qGCAekHnz
  Camouflage: srZeBFjuq53E8rGD
  Carriage House 1: xc1nrGZziYzHXxlu
  Carriage House 2: PxM18PdfZjFB3JYm
  Cohort 1: yEsxwovKIcbgsPwq
  Cohort 2: FpDpBYEfZJdKcXbk
  Cohort 3: Q11isAfLJ8jvzHDr
  Cohort 4: RNd0xDl7exuOnUDM
  Composed: DsRbKI3ZVcVAFLi9
  Cult Rigging: 2qYGI57Zqfyoyeon
  Elite Adepts: uk7hZWs9FTvwjgUN
  Elite Rooks: GSVHkgoL8TXxLVnL S5B8EgJXHl2qEVIf
  Elite Rovers: AJlZ3S3gYOrbRrCS xG92KixAzCxlOI5w
  Elite Skulks: 0ZkRqMJWSDzjUoPp Q0o6LC5gQC2TXogb
  Elite Thugs: 8JDdtSmTRBMWq66d RQnQ6DeQENClUsz8 lcn7iHQ06CnCdsvu wUSDFqDXER3UWoBq
  Hardened: YvdNh0jOooVF0uWj g4w6shyi7oifOsNV
  Hawker Rigging: JQvE1of750ltopF5
  Hidden Lair: aFkeEpeNbXtqoBH9
  Ironhook Contacts: 5vnIVLr82Kni8xBg vpHqPrZdM7Eas4gf yuiTW23NDa1wsZvV
  Mastery: y0J5HT4aTsJs0AhP
  Ordained: f40kqUJORmTsHY1V
  "Quality: Arcane Implements": H8U7U0hWhbsl5F2r
  "Quality: Documents": 6LCUJOA1K38OWphA
  "Quality: Gear": LKL0JfIE5mfnOkce
  "Quality: Subterfuge Supplies": 25RTDUEpHi4WWv2j
  "Quality: Tools": zXJn9J8opCWWgIUN
  "Quality: Weapons": TAs6VuaYw5KTQ3E3
  Quarters: iNFH3FyfEjxX4LUb
  Ritual Sanctum in Lair: riPqY00XQQ2nvAPH
  Secure Lair 1: HxQTdQUfRoUtvh8O
  Secure Lair 2: sf9PXgmdlFkV0v5v
  Smuggler Rigging: MflZCzh24MIdWbFo
  Steady: wSqMvYxB8orezPU0 ydS2afjt3GUZD7HQ
  Thief Rigging: 5Ob50uwHdRU2ZWbL
  "Training: Insight": BVeineoZz8MDMUFo
  "Training: Personal Exp": PkRP6iogMew2EXpO
  "Training: Prowess": pa6vypwtKmF06yz9
  "Training: Resolve": vGfKWidLTmdyZEVK
  Underground Maps and Passkeys: zsoUfu8nsM0cAcqZ
  Vault 1: EhUz7EZZP0B5IOYn
  Vault 2: RmjU5DHgecia43Cf
  Vehicle 1: AEl7o3RCvMEwZJAU
  Vehicle 2: TzwUn0dCHX1GIO4b
  Workshop: t2LsOuDGPZtTeqO4
