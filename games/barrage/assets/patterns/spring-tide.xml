<?xml version="1.0"?>
<!-- Spring Tide: two tides that cross. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">7</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.2</speed><bullet label="orb-blue"/></fire>
      </action></repeat>
      <wait>20-7*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">-9</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.5</speed><bullet label="rice-cyan"/></fire>
      </action></repeat>
      <wait>20-7*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
