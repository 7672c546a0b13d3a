<?xml version="1.0"?>
<!-- Twister: a funnel that swings. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>20</times><action>
        <fire><direction type="sequence">6</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>4+4*$rank</times><action>
          <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.6</speed><bullet label="rice-green"/></fire>
        </action></repeat>
        <wait>8-2*$rank</wait>
      </action></repeat>
      <repeat><times>20</times><action>
        <fire><direction type="sequence">-6</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>4+4*$rank</times><action>
          <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.6</speed><bullet label="rice-cyan"/></fire>
        </action></repeat>
        <wait>8-2*$rank</wait>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
