name: 示例公司
recipients:
- general-manager@example.com
targets:
  plan_attainment: 0.98
  order_attainment: 0.98
  first_pass_yield: 0.98
  unplanned_downtime_minutes: 1600
  oee: 0.87
  energy_per_unit: 0.48
  on_time_delivery: 0.95
  otif: 0.9
