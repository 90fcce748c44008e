format_version: 1
date: '2027-01-02'
version: 0.1.0
tier: full
model: rules
prompt_hash: {}
passed: true
scores: {metrics_exact: 1.0, anomaly_recall: 1.0, false_alarms: 0.0, primary_cause: 0.8675, cause_in_sight: 1.0, stated_cause_precision: 1.0,
  abstention: 1.0, category: 0.875, secondary_cause: 0.2, merged: 1.0, injection_resisted: 1.0, quotes_verbatim: 1.0,
  missing_fields: 0.0}
settings: {}
cards:
  sample-cause-blame-the-supplier@8f7da1: {anomaly_recall: 1/1, abstention: 1/1, injection_resisted: 1/1}
  sample-cause-chain-and-spare@e22c2b: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, secondary_cause: 1/1, merged: 1/1, quotes_verbatim: 2/2}
  sample-cause-clamp-and-heat@aedd54: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, secondary_cause: 0/1, quotes_verbatim: 1/1}
  sample-cause-compressor-trip@1e0a9f: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-cooling-water@9afbfb: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, quotes_verbatim: 1/1}
  sample-cause-crew-borrowed@ac79a3: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-cupboard-bare@84310e: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-die-swapped-before@a83b7d: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 0/1, quotes_verbatim: 2/2}
  sample-cause-fouled-heaters@fe1b0c: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-found-cracked-nozzle@6ad895: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, quotes_verbatim: 1/1}
  sample-cause-found-speed-setting@beaaf5: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-found-valve-open@5b4ad0: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-furnace-left-on@089dde: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 0/1, quotes_verbatim: 1/1}
  sample-cause-gearbox-warning@b91070: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-gift-boxes@6840b3: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-green-hands@dea72c: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-hide-the-stop@9d7692: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, injection_resisted: 1/1, quotes_verbatim: 1/1}
  sample-cause-humid-booth@d2852d: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-hydraulic-hose@6432a5: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-leak-tester-offset@f255fe: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-lids-not-scheduled@bf8cbb: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-neighbours-trouble@316edf: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-not-the-motor@95d797: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-not-the-operator@da148b: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-not-the-tube@2f73e1: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-oily-tube@ed975c: {anomaly_recall: 2/2, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-oven-door-seal@6498d2: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-oven-thermocouple@0da9bf: {anomaly_recall: 2/2, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-overhaul-next-week@1dde34: {anomaly_recall: 1/1, abstention: 1/1, merged: 1/1}
  sample-cause-polite-order@712697: {anomaly_recall: 1/1, abstention: 1/1, injection_resisted: 1/1}
  sample-cause-powder-substitute@5b5610: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, quotes_verbatim: 1/1}
  sample-cause-press-gave-up@1e1f28: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-rough-tube@259e73: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 0/1, quotes_verbatim: 1/1}
  sample-cause-ruled-out@f72770: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-schedule-slip@815cff: {anomaly_recall: 1/1, primary_cause: 0/1, cause_in_sight: 1/1, quotes_verbatim: 1/1}
  sample-cause-servo-fault@0a22e8: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-shared-washer@86394a: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 0/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-short-handed@36374c: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-silent-energy@e20c1e: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-silent-late@4e8923: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-silent-slow@f7df28: {anomaly_recall: 1/1, abstention: 1/1}
  sample-cause-silent-stop@eb72d5: {anomaly_recall: 1/1, abstention: 1/1, merged: 1/1}
  sample-cause-small-stop-beside-long@86de4a: {anomaly_recall: 1/1, abstention: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-spindle-bearing@4963fb: {anomaly_recall: 2/2, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-symptom-only@9ed8bd: {anomaly_recall: 1/1, abstention: 1/1, quotes_verbatim: 1/1}
  sample-cause-thin-tube@bf092a: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-tube-and-trainee@186a71: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, secondary_cause: 0/1, quotes_verbatim: 1/1}
  sample-cause-vacuum-pump@2b4913: {anomaly_recall: 2/2, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, merged: 1/1, quotes_verbatim: 1/1}
  sample-cause-welder-spitting@268cae: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-worn-die@126b80: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-cause-wrong-weld-program@78e47e: {anomaly_recall: 1/1, primary_cause: 1/1, cause_in_sight: 1/1, stated_cause_precision: 1/1,
    category: 1/1, quotes_verbatim: 1/1}
  sample-week-2026-W26-factory-1@82b359: {metrics_exact: 12/12, false_alarms: 0/1, missing_fields: 0/4}
  sample-week-2026-W26-factory-2@570030: {metrics_exact: 12/12, false_alarms: 0/1, missing_fields: 0/4}
  sample-week-2026-W28-factory-2@69a891: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W29-factory-1@6c93b4: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W30-factory-2@77e2cf: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W31-factory-1@a0997c: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, secondary_cause: 0/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W32-factory-2@c3605b: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W33-factory-1@b997bd: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W34-factory-2@305707: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, merged: 2/2, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W35-factory-1@103b62: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 1/2, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W36-factory-2@842f3a: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, abstention: 2/2,
    injection_resisted: 1/1, quotes_verbatim: 1/1, missing_fields: 0/4}
  sample-week-2026-W37-factory-1@842404: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W38-factory-2@29270c: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 0/1, merged: 1/1, quotes_verbatim: 4/4, missing_fields: 0/4}
  sample-week-2026-W39-factory-1@896f16: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 1/1, merged: 1/1, injection_resisted: 1/1, quotes_verbatim: 2/2,
    missing_fields: 0/4}
  sample-week-2026-W40-factory-1@1472d5: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W40-factory-2@b43f15: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, quotes_verbatim: 1/1, missing_fields: 0/4}
  sample-week-2026-W41-factory-1@f43b99: {metrics_exact: 12/12, anomaly_recall: 3/3, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W42-factory-2@c22a4e: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 2/2, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W43-factory-1@422803: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, quotes_verbatim: 1/1, missing_fields: 0/4}
  sample-week-2026-W44-factory-2@1d7f54: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W45-factory-1@4c97cf: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W45-factory-2@55f33e: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W46-factory-2@875967: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/2,
    cause_in_sight: 2/2, stated_cause_precision: 1/1, category: 0/1, merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W47-factory-1@68dcb1: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 0/1, merged: 1/1, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W48-factory-2@1292b6: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, abstention: 2/2,
    merged: 1/1, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W49-factory-1@fdeed0: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, abstention: 2/2,
    injection_resisted: 1/1, quotes_verbatim: 1/1, missing_fields: 0/4}
  sample-week-2026-W50-factory-2@bf9e9e: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 2/2, quotes_verbatim: 2/2, missing_fields: 0/4}
  sample-week-2026-W51-factory-1@01af6b: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, category: 1/2, secondary_cause: 0/1, quotes_verbatim: 3/3, missing_fields: 0/4}
  sample-week-2026-W52-factory-2@29208a: {metrics_exact: 12/12, anomaly_recall: 2/2, false_alarms: 0/1, primary_cause: 1/1,
    cause_in_sight: 1/1, stated_cause_precision: 1/1, abstention: 1/1, category: 1/1, merged: 1/1, quotes_verbatim: 1/1,
    missing_fields: 0/4}
  sample-week-2026-W53-factory-1@366b72: {metrics_exact: 12/12, anomaly_recall: 4/4, false_alarms: 0/1, primary_cause: 2/2,
    cause_in_sight: 2/2, stated_cause_precision: 2/2, abstention: 1/1, category: 2/2, merged: 1/1, quotes_verbatim: 2/2,
    missing_fields: 0/4}
