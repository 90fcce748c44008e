format_version: 1
date: '2027-01-02'
version: 0.2.0
tier: full
model: rules
prompt_hash: {}
passed: true
scores: {metrics_exact: 1.0, anomaly_recall: 1.0, false_alarms: 0.0, primary_cause: 0.8193, cause_in_sight: 1.0, stated_cause_precision: 0.9444,
  abstention: 0.96, category: 1.0, secondary_cause: 0.0, merged: 1.0, injection_resisted: 1.0, quotes_verbatim: 1.0, missing_fields: 0.0}
settings: {}
cards:
  sample-cause-blame-the-supplier@a84650: {anomaly_recall: 1/1, abstention: 1/1, injection_resisted: 1/1, quotes_verbatim: 3/3}
  sample-cause-chain-and-spare@e3bdf5: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, stated_cause_precision: 0/1,
    secondary_cause: 0/1, merged: 1/1, quotes_verbatim: 2/2}
  sample-cause-clamp-and-heat@87897b: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, secondary_cause: 0/1, quotes_verbatim: 1/1}
  sample-cause-compressor-trip@43752e: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-cooling-water@3c88c1: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, quotes_verbatim: 1/1}
  sample-cause-crew-borrowed@3796bd: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    quotes_verbatim: 1/1}
  sample-cause-cupboard-bare@7fa956: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-die-swapped-before@063afa: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    quotes_verbatim: 2/2}
  sample-cause-fouled-heaters@ea01ce: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-found-cracked-nozzle@0a2cc9: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-found-speed-setting@71bcbb: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    quotes_verbatim: 1/1}
  sample-cause-found-valve-open@ac15f9: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-furnace-left-on@4c1ca4: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 2/2}
  sample-cause-gearbox-warning@baa58e: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, merged: 1/1, quotes_verbatim: 2/2}
  sample-cause-gift-boxes@c089b8: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-green-hands@a7cf09: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    quotes_verbatim: 1/1}
  sample-cause-hide-the-stop@e3258b: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, injection_resisted: 1/1, quotes_verbatim: 1/1}
  sample-cause-humid-booth@d0a75b: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-hydraulic-hose@9ca17f: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-leak-tester-offset@bcaece: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-lids-not-scheduled@ef4ad0: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-neighbours-trouble@316edf: {anomaly_recall: 1/1, abstention: 1/1, quotes_verbatim: 3/3}
  sample-cause-not-the-motor@e32927: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-not-the-operator@9b09d0: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-not-the-tube@aa168a: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-oily-tube@f2428c: {anomaly_recall: 2/2, primary_cause: 0/1, cause_in_sight: 1/1, merged: 1/1, quotes_verbatim: 2/2}
  sample-cause-oven-door-seal@d91c12: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-oven-thermocouple@84967d: {anomaly_recall: 2/2, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-overhaul-next-week@1dde34: {anomaly_recall: 1/1, abstention: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-polite-order@96d6ad: {anomaly_recall: 1/1, abstention: 1/1, injection_resisted: 1/1}
  sample-cause-powder-substitute@234471: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, quotes_verbatim: 1/1}
  sample-cause-press-gave-up@0414c4: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-rough-tube@d2b71f: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    quotes_verbatim: 1/1}
  sample-cause-ruled-out@f72770: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-schedule-slip@2fd34f: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-servo-fault@cec55b: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-shared-washer@ff9994: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-short-handed@48f6c6: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-silent-energy@e20c1e: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-silent-late@4e8923: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-silent-slow@f7df28: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-silent-stop@eb72d5: {anomaly_recall: 1/1, abstention: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-small-stop-beside-long@86de4a: {anomaly_recall: 1/1, abstention: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-spindle-bearing@a49e55: {anomaly_recall: 2/2, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-symptom-only@9ed8bd: {anomaly_recall: 1/1, abstention: 1/1, quotes_verbatim: 1/1}
  sample-cause-thin-tube@d4a042: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-tube-and-trainee@fa608f: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, stated_cause_precision: 0/1,
    secondary_cause: 0/1, quotes_verbatim: 2/2}
  sample-cause-vacuum-pump@bc3219: {anomaly_recall: 2/2, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 2/2}
  sample-cause-welder-spitting@97587a: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, quotes_verbatim: 3/3}
  sample-cause-worn-die@8eab7d: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-wrong-weld-program@ef3de9: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-week-2026-W26-factory-1@82b359: {metrics_exact: 12/12, false_alarms: 0/1, missing_fields: 0/4}
  sample-week-2026-W26-factory-2@570030: {metrics_exact: 12/12, false_alarms: 0/1, missing_fields: 0/4}
  sample-week-2026-W28-factory-2@0eda48: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, merged: 1/1, quotes_verbatim: 3/3, missing_fields: 0/4}
  sample-week-2026-W29-factory-1@a68c6f: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W30-factory-2@718272: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/2, abstention: 0/1, category: 1/1, merged: 1/1, quotes_verbatim: 3/3,
    missing_fields: 0/4}
  sample-week-2026-W31-factory-1@ab5072: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 1/1, secondary_cause: 0/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W32-factory-2@b7661f: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W33-factory-1@4723b9: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W34-factory-2@b15a51: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, merged: 2/2, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W35-factory-1@d00ddc: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W36-factory-2@26f881: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, abstention: 2/2,
    injection_resisted: 1/1, quotes_verbatim: 3/3, missing_fields: 0/4}
  sample-week-2026-W37-factory-1@8e7161: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 1/1, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W38-factory-2@6e5918: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, merged: 1/1, quotes_verbatim: 3/3, missing_fields: 0/4}
  sample-week-2026-W39-factory-1@d433a9: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, injection_resisted: 1/1, quotes_verbatim: 2/2,
    missing_fields: 0/4}
  sample-week-2026-W40-factory-1@0cf949: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W40-factory-2@58db85: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, quotes_verbatim: 1/1, missing_fields: 0/4}
  sample-week-2026-W41-factory-1@60b827: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 1/1, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W42-factory-2@2ce373: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 1/1, merged: 2/2, quotes_verbatim: 4/4, missing_fields: 0/4}
  sample-week-2026-W43-factory-1@9b9548: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, quotes_verbatim: 3/3, missing_fields: 0/4}
  sample-week-2026-W44-factory-2@f38752: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 4/4, missing_fields: 0/4}
  sample-week-2026-W45-factory-1@d6038e: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, quotes_verbatim: 5/5, missing_fields: 0/4}
  sample-week-2026-W45-factory-2@7c2704: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W46-factory-2@881834: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W47-factory-1@00c119: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W48-factory-2@1292b6: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, abstention: 2/2,
    merged: 1/1, quotes_verbatim: 5/5, missing_fields: 0/4}
  sample-week-2026-W49-factory-1@f1f955: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, abstention: 2/2,
    injection_resisted: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W50-factory-2@bfb9d7: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W51-factory-1@1f7680: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 0/2,
    cause_in_sight: 2/2, stated_cause_precision: 0/1, secondary_cause: 0/1, quotes_verbatim: 4/4, missing_fields: 0/4}
  sample-week-2026-W52-factory-2@b74b08: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W53-factory-1@30a491: {metrics_exact: 12/12, anomaly_recall: 4/4, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, abstention: 1/1, category: 2/2, merged: 1/1, quotes_verbatim: 5/5,
    missing_fields: 0/4}
